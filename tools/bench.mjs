// Runs every bench/*.mjs of the current package, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

for (const file of readdirSync('bench').filter((name) => name.endsWith('.mjs'))) {
  console.log(`\nbench/${file}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', `bench/${file}`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
