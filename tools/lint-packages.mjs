// publint and attw on what each package would publish.
import { run } from './run.mjs';
import { readApp, readLibraries } from './workspace.mjs';

for (const { name, folder, exports } of [...readLibraries(), readApp()]) {
  await run('publint', ['--strict'], { cwd: folder });
  // The app is only a command, so it has no types to check.
  if (exports) await run('attw', ['--pack', '--no-definitely-typed'], { cwd: folder });
  console.log(`${name} is well formed`);
}
