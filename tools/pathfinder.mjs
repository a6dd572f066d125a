// Finds the way on a map as `play --json` prints it, for the tests, the benchmarks and the release check.

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The steps from `@` into the nearest tile with one of `letters`. It knows the map alone, not the game's own routes. */
export function stepsTo(map, letters) {
  const y = map.findIndex((row) => row.includes('@'));
  const queue = [{ x: map[y].indexOf('@'), y, steps: [] }];
  const visited = new Set();
  for (const at of queue) {
    for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
      const next = { x: at.x + dx, y: at.y + dy, steps: [...at.steps, direction] };
      const letter = map[next.y]?.[next.x] ?? '#';
      if (letters.includes(letter)) return next.steps;
      if ('#DM'.includes(letter) || visited.has(`${next.x},${next.y}`)) continue;
      visited.add(`${next.x},${next.y}`);
      queue.push(next);
    }
  }
  return undefined;
}

export const nextSteps = (map) => stepsTo(map, 'M') ?? stepsTo(map, 'D') ?? stepsTo(map, 'G');
