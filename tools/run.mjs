import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Runs a program quietly and gives its standard output. If it fails, the error holds all that it printed. */
export async function run(command, args, options = {}) {
  // On Windows, the programs that npm installs are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && command !== process.execPath;
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const child = spawn(command, words, { stdio: ['ignore', 'pipe', 'pipe'], shell, ...options });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (status !== 0) throw new Error(`\`${[command, ...args].join(' ')}\` failed:\n${stdout}${stderr}`);
  return stdout;
}
