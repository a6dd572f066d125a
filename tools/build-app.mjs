// Brings the app's bundle up to date, and says nothing unless that fails.
import { run } from './run.mjs';
import { ROOT } from './workspace.mjs';

await run('turbo', ['run', 'build', '--filter=@laberinto/cli'], {
  cwd: ROOT,
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
});
