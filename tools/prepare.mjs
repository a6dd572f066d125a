// Builds the app when npm installs this repository from git. Under pnpm there is nothing to do.
import { run } from './run.mjs';
import { ROOT, readPackage } from './workspace.mjs';

// npm hands its settings down, and those of a global install would send pnpm's work elsewhere.
const MISLEADING = /^npm_config_(global|prefix|location|global_prefix|local_prefix)$/i;

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const inherited = Object.entries(process.env).filter(([name]) => !MISLEADING.test(name));
  // With CI set, pnpm replaces npm's node_modules without asking.
  const options = { cwd: ROOT, env: { ...Object.fromEntries(inherited), CI: 'true' } };
  const pnpm = (...args) => run('npx', ['-y', readPackage(ROOT).packageManager, ...args], options);
  await pnpm('install', '--frozen-lockfile');
  await pnpm('--filter=@laberinto/cli', 'build');
}
