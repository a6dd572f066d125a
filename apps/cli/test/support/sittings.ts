import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { laberinto } from './cli';

/** One run of `play --json` in a data folder. */
export function sit(home, lines, { name = 'Ana', args = ['--work', 'ode-to-joy', '--seed', '1'] } = {}) {
  return laberinto(['play', '--json', '--name', name, ...args], {
    stdin: lines.join('\n'),
    env: { LABERINTO_HOME: home },
  });
}

export const resume = (home, lines = [], name = 'Ana') => sit(home, lines, { name, args: ['--resume'] });

export const filesIn = (home, folder) => readdirSync(join(home, folder)).map((name) => join(home, folder, name));
