import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cli';

/**
 * An environment whose only programs are the given shell scripts. Each finds the last of its arguments in `$file`,
 * and may leave what it heard in the folder `$HEARD`.
 */
export function fakePlayers(scripts) {
  const env = { PATH: scratchFolder(), TMPDIR: scratchFolder(), HEARD: scratchFolder() };
  for (const [name, script] of Object.entries(scripts)) {
    const text = `#!/bin/sh\nPATH=/usr/bin:/bin\nfor file; do :; done\n${script}\n`;
    writeFileSync(join(env.PATH, name), text, { mode: 0o755 });
  }
  return env;
}
