// What ten times the tiles cost. Linear growth is 10×.
import { race, report, retainedBytes } from '../../../tools/measure.mjs';
import { ALGORITHMS, distanceMap, findEnds, generateMaze, placeLocks, shortestPath } from '../dist/index.js';

const [SMALL, LARGE] = [1001, 3165];
const NEAR_LINEAR = 20;

async function growth(label, prepare) {
  const { small, large } = await race({ small: prepare(SMALL), large: prepare(LARGE) }, 3);
  report(`${label}: time at ten times the tiles`, large / small, {
    atMost: NEAR_LINEAR,
    detail: `${small.toFixed(0)} ms, then ${large.toFixed(0)} ms`,
  });
}

function memory(label, prepare) {
  const [small, large] = [SMALL, LARGE].map((side) => retainedBytes(prepare(side)));
  report(`${label}: memory at ten times the tiles`, large / small, {
    atMost: 12,
    detail: `${(large / LARGE ** 2).toFixed(1)} bytes a tile`,
  });
}

const maze = (side, options) => generateMaze({ width: side, height: side, seed: 1, ...options });

/** Loops keep a search's work from depending on the luck of one seed. */
const onBraided = (use) => (side) => {
  const grid = maze(side, { braid: 0.5 });
  return () => use(grid, findEnds(grid));
};

for (const algorithm of ALGORITHMS) await growth(algorithm, (side) => () => maze(side, { algorithm }));
await growth(
  'shortestPath',
  onBraided((grid, { start, goal }) => shortestPath(grid, start, goal)),
);
await growth(
  'placeLocks',
  onBraided((grid) => placeLocks({ ...grid, tiles: grid.tiles.slice() }, { seed: 1, doors: 5, seal: true })),
);
memory('A maze', (side) => () => maze(side));
memory(
  'A distance map',
  onBraided((grid, { start }) => distanceMap(grid, start)),
);
