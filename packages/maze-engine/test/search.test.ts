import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceMap, formatGrid, nearestReachable, pathLength, shortestPath } from '../src';
import { allTiles, anyGrid, at, draw, forAll, keyOf, mazeError, naiveDistances } from './support';

const anyPoint = fc.record({ x: fc.nat(30), y: fc.nat(30) });
const anyCost = fc.array(fc.constantFrom(0, 0.25, 1, 1, 3, 10, Infinity), { minLength: 23, maxLength: 23 }).map(
  (costs) =>
    ({ x, y }) =>
      costs[(x + 5 * y) % costs.length],
);

function forAnySearch(check) {
  const search = {
    grid: anyGrid,
    points: fc.array(anyPoint, { minLength: 2, maxLength: 5 }),
    diagonal: fc.boolean(),
    cost: fc.option(anyCost, { nil: undefined, freq: 2 }),
  };
  const run = ({ grid, points, diagonal, cost }) => {
    const [from, to, ...blocked] = points.map(({ x, y }) => at(x % grid.width, y % grid.height));
    const options = { diagonal, cost, blocked };
    const before = formatGrid(grid);
    check({ grid, from, to, options, naive: naiveDistances(grid, from, options) });
    expect(formatGrid(grid)).toBe(before);
  };
  forAll(search, run, 600);
}

test("a path is legal, and as cheap as a naive search's", () => {
  forAnySearch(({ grid, from, to, options, naive }) => {
    const path = shortestPath(grid, from, to, options);
    if (!naive.has(keyOf(to))) return void expect(path).toBeNull();
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    expect(pathLength(path, options)).toBeCloseTo(naive.get(keyOf(to)), 6);
    for (const [index, { x, y }] of path.slice(1).entries()) {
      const last = path[index];
      expect(Math.hypot(x - last.x, y - last.y)).toBeLessThan(options.diagonal ? 1.5 : 1.1);
      expect([at(x, y), at(last.x, y), at(x, last.y)].every((tile) => naive.has(keyOf(tile)))).toBe(true);
    }
  });
});

test("a distance map equals a naive search's", () => {
  forAnySearch(({ grid, from, options, naive }) => {
    const map = distanceMap(grid, from, options);
    const rounded = (distance = Infinity) => distance.toFixed(6);
    expect([...map.distances].map(rounded)).toEqual(allTiles(grid).map((tile) => rounded(naive.get(keyOf(tile)))));
    if (naive.size === 0) expect(map.farthest).toBeNull();
    else expect(map.at(map.farthest)).toBeCloseTo(Math.max(...naive.values()), 6);
  });
});

test('no reachable tile is nearer to the target than the nearest', () => {
  forAnySearch(({ grid, from, to, options, naive }) => {
    const gap = ({ x, y }) => (x - to.x) ** 2 + (y - to.y) ** 2;
    const nearest = nearestReachable(grid, from, to, options);
    if (naive.size === 0) return void expect(nearest).toBeNull();
    expect(naive.has(keyOf(nearest))).toBe(true);
    expect(gap(nearest)).toBe(
      Math.min(
        ...allTiles(grid)
          .filter((tile) => naive.has(keyOf(tile)))
          .map(gap),
      ),
    );
  });
});

test('of two tiles equally near the target, the shorter walk wins', () => {
  expect(nearestReachable(draw('...', '.#.', '...'), at(1, 2), at(1, 1))).toEqual(at(1, 2));
});

test('a distance map from several points measures from the nearest', () => {
  const map = distanceMap(draw('.....#.'), [at(0, 0), at(4, 0), at(4, 0), at(9, 9)]);
  expect([...map.distances]).toEqual([0, 1, 2, 1, 0, Infinity, Infinity]);
  expect(map.at(at(-1, 1))).toBe(Infinity);
});

test.each([{}, { diagonal: true }])('ends in a wall or off the map give null, with %o', (options) => {
  const grid = draw('..#', '...');
  for (const bad of [at(2, 0), at(-1, 1), at(3, 0), at(0, 2), at(1e15, 0)]) {
    expect(shortestPath(grid, bad, at(0, 0), options)).toBeNull();
    expect(shortestPath(grid, at(0, 0), bad, options)).toBeNull();
    expect(shortestPath(grid, bad, bad, options)).toBeNull();
  }
  expect(shortestPath(grid, at(1, 1), at(1, 1), options)).toEqual([at(1, 1)]);
});

test('a path does not wrap round the edge', () => {
  expect(shortestPath(draw('##.', '.##'), at(2, 0), at(0, 1), { diagonal: true })).toBeNull();
});

test.each([-1, Number.NaN, undefined])('a cost of %s is refused', (value) => {
  expect(() => shortestPath(draw('..'), at(0, 0), at(1, 0), { cost: () => value })).toThrow(
    mazeError('bad-argument', { name: 'the cost of 1,0' }),
  );
});
