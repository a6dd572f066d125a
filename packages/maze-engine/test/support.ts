import fc from 'fast-check';
import { expect } from 'vitest';
import { ALGORITHMS, formatGrid, parseGrid } from '../src';

export const at = (x, y) => ({ x, y });
export const keyOf = ({ x, y }) => `${x},${y}`;
export const draw = (...rows) => parseGrid(rows.join('\n'));
export const rowsOf = (grid) => formatGrid(grid).split('\n');
export const mazeError = (code, values = {}) =>
  expect.objectContaining({ name: 'MazeError', code, values: expect.objectContaining(values) });

export function forAll(arbitraries, check, numRuns = 200) {
  fc.assert(fc.property(fc.record(arbitraries), check), { seed: 1, numRuns });
}

export const oddSide = (min, max) =>
  fc.integer({ min: (min - 1) / 2, max: (max - 1) / 2 }).map((cells) => 2 * cells + 1);
export const anyAlgorithm = fc.constantFrom(...ALGORITHMS);

/** Small grids of any shape, a quarter wall, with no outer wall. */
export const anyGrid = fc
  .tuple(fc.integer({ min: 1, max: 11 }), fc.integer({ min: 1, max: 11 }))
  .chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom('.', '.', '.', '#'), minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height }).map((rows) => draw(...rows));
  });

export const isFloor = (grid, { x, y }) =>
  x >= 0 && x < grid.width && y < grid.height && grid.tiles[y * grid.width + x] > 0;

export const allTiles = ({ width, height }) =>
  Array.from({ length: width * height }, (_, tile) => at(tile % width, Math.floor(tile / width)));

export const openTiles = (grid) => allTiles(grid).filter((tile) => isFloor(grid, tile));

export const exitsOf = (grid, { x, y }) =>
  [at(x, y - 1), at(x + 1, y), at(x, y + 1), at(x - 1, y)].filter((tile) => isFloor(grid, tile));

/** The distance to each reachable tile, by relaxing steps until nothing changes. It shares no code with the library. */
export function naiveDistances(grid, from, { diagonal = false, cost = () => 1, blocked = [] } = {}) {
  const barred = new Set(blocked.map(keyOf));
  const free = (tile) => isFloor(grid, tile) && !barred.has(keyOf(tile)) && cost(tile) < Infinity;
  if (!isFloor(grid, from) || barred.has(keyOf(from))) return new Map();
  const distances = new Map([[keyOf(from), 0]]);
  const pending = [from];
  for (const tile of pending) {
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const next = at(tile.x + dx, tile.y + dy);
        if (!free(next)) continue;
        if (dx && dy && !(diagonal && free(at(next.x, tile.y)) && free(at(tile.x, next.y)))) continue;
        const distance = distances.get(keyOf(tile)) + Math.hypot(dx, dy) * cost(next);
        if (distance >= (distances.get(keyOf(next)) ?? Infinity) - 1e-9) continue;
        distances.set(keyOf(next), distance);
        pending.push(next);
      }
    }
  }
  return distances;
}

export function isConnected(grid) {
  const open = openTiles(grid);
  return naiveDistances(grid, open[0]).size === open.length;
}

export function isTree(grid) {
  const open = openTiles(grid);
  return isConnected(grid) && open.flatMap((tile) => exitsOf(grid, tile)).length === 2 * (open.length - 1);
}
