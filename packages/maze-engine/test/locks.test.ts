import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALGORITHMS, formatGrid, generateMaze, measureMaze, placeLocks, shortestPath, solveLevel } from '../src';
import {
  anyAlgorithm,
  anyGrid,
  at,
  draw,
  exitsOf,
  forAll,
  isConnected,
  isFloor,
  keyOf,
  mazeError,
  naiveDistances,
  oddSide,
  openTiles,
} from './support';

const copyOf = (grid) => ({ ...grid, tiles: grid.tiles.slice() });

function expectSound(grid, level) {
  const { start, goal, doors, items } = level;
  const reachable = (blocked) => naiveDistances(grid, start, { blocked });
  const before = doors.map((door) => reachable([door]));
  const regionOf = (tile) => before.filter((area) => !area.has(keyOf(tile))).length;
  const spots = [...doors.flatMap(({ key }) => key ?? []), ...items];
  const everything = [start, goal, ...doors, ...spots];
  const all = reachable([]);

  expect(everything.every((tile) => all.has(keyOf(tile)))).toBe(true);
  expect(new Set(everything.map(keyOf)).size).toBe(everything.length - (keyOf(start) === keyOf(goal) ? 1 : 0));
  expect(regionOf(goal)).toBe(doors.length);
  for (const [index, door] of doors.entries()) {
    const [one, other, ...more] = exitsOf(grid, door);
    expect([one.x + other.x, one.y + other.y, more]).toEqual([2 * door.x, 2 * door.y, []]);
    expect(regionOf(door)).toBe(index + 1);
    if (door.key) expect(regionOf(door.key)).toBe(index);
  }
  for (const spot of spots)
    expect(spot).toMatchObject({ region: regionOf(spot), deadEnd: exitsOf(grid, spot).length === 1 });
  expect(solveLevel(grid, level)).toMatchObject({ solvable: true, unreachable: [] });
}

/** Asks for as many of the doors as fit. */
function placeWhatFits(grid, options) {
  try {
    return placeLocks(grid, options);
  } catch (error) {
    if (error.code !== 'too-many-doors') throw error;
    return placeLocks(grid, { ...options, doors: error.values.possible });
  }
}

const anyMaze = fc.record({
  width: oddSide(9, 25),
  height: oddSide(7, 17),
  algorithm: anyAlgorithm,
  seed: fc.nat(),
  braid: fc.constantFrom(0, 0.2, 1),
  rooms: fc.nat(3),
  mask: fc.constantFrom(undefined, 'cross', 'ring'),
});

test('no door can be bypassed, with loops, rooms and masks, and each key comes before its door', () => {
  forAll({ maze: anyMaze, doors: fc.nat(5), seal: fc.boolean() }, ({ maze, doors, seal }) => {
    const grid = generateMaze(maze);
    const original = copyOf(grid);
    const level = placeWhatFits(grid, { seed: maze.seed, doors, items: 2, seal });
    expectSound(grid, level);
    expect(isConnected(grid)).toBe(true);
    const walled = openTiles(original).filter((tile) => !isFloor(grid, tile));
    expect(walled.map(keyOf).sort()).toEqual(seal ? level.sealed.map(keyOf).sort() : []);
    expect(measureMaze(grid).loops).toBe(measureMaze(original).loops - walled.length);
  });
});

test('nor on a grid that is no maze', () => {
  let placed = 0;
  forAll(
    { grid: anyGrid, seal: fc.boolean() },
    ({ grid, seal }) => {
      fc.pre(openTiles(grid).length > 0);
      const level = placeWhatFits(grid, { seed: 1, doors: 3, seal });
      expectSound(grid, level);
      placed += level.doors.length;
    },
    500,
  );
  expect(placed).toBeGreaterThan(100);
});

test.each(ALGORITHMS)('sealing fits three doors and four items in a braided 15×9 %s', (algorithm) => {
  for (let seed = 0; seed < 10; seed++) {
    const grid = generateMaze({ width: 15, height: 9, algorithm, seed, braid: 1, rooms: 1 });
    const level = placeLocks(grid, { seed, doors: 3, items: 4, keys: false, seal: true });
    expect(level.doors.map(({ key }) => key)).toEqual([null, null, null]);
    expectSound(grid, level);
  }
});

test('doors are spread evenly, and the goal is the farthest tile', () => {
  const level = placeLocks(generateMaze({ width: 63, height: 3, seed: 1 }), { seed: 1, doors: 3 });
  expect([level.start, ...level.doors, level.goal].map(({ x }) => x)).toEqual([1, 16, 30, 46, 61]);
});

test.each([1, 2, 3])('doors stay spread among many loops, with seed %i', (seed) => {
  const grid = generateMaze({ width: 201, height: 201, seed, braid: 1 });
  const { start, doors, goal } = placeLocks(grid, { seed, doors: 3, seal: true });
  const stops = [start, ...doors, goal];
  const stretches = stops.slice(1).map((stop, index) => shortestPath(grid, stops[index], stop).length);
  expect(Math.max(...stretches) / Math.min(...stretches)).toBeLessThan(2);
});

test('a door moves a little to spare a loop', () => {
  const grid = draw('###############', '#.............#', '#####.###.#####', '#####.....#####', '###############');
  const level = placeLocks(grid, { seed: 1, doors: 1, seal: true });
  expect(level.sealed).toEqual([]);
});

test('keys and items lie in dead ends while there are any, and items share out the regions', () => {
  const grid = generateMaze({ width: 41, height: 41, algorithm: 'kruskal', seed: 1 });
  const { doors, items } = placeLocks(grid, { seed: 1, doors: 2, items: 6 });
  expect([...doors.map(({ key }) => key), ...items].every(({ deadEnd }) => deadEnd)).toBe(true);
  expect(items.map(({ region }) => region)).toEqual([0, 1, 2, 0, 1, 2]);
  expect(placeLocks(grid, { seed: 1, doors: 2, items: [2, 2, 0] }).items.map(({ region }) => region)).toEqual([
    2, 2, 0,
  ]);
});

test('a request that cannot be met is a named error, and changes nothing', () => {
  const ring = draw('#######', '#.....#', '#.###.#', '#.....#', '#######');
  const before = formatGrid(ring);
  const place = (options) => () => placeLocks(ring, { seed: 1, doors: 1, ...options });
  expect(place({})).toThrow(mazeError('too-many-doors', { requested: 1, possible: 0 }));
  expect(place({ doors: 3, seal: true })).toThrow(mazeError('too-many-doors', { possible: 2 }));
  expect(place({ items: 9, seal: true })).toThrow(mazeError('no-free-tile', { region: null }));
  expect(place({ items: Array(8).fill(1), seal: true })).toThrow(mazeError('no-free-tile', { region: 1 }));
  expect(place({ start: at(0, 0) })).toThrow(mazeError('no-route'));
  expect(place({ goal: at(3, 2) })).toThrow(mazeError('no-route'));
  expect(formatGrid(ring)).toBe(before);
  expect(() => placeLocks(draw('#'), { seed: 1, doors: 0 })).toThrow(mazeError('no-route'));
});

test('sealing leaves the shortest way as it was', () => {
  const grid = generateMaze({ width: 41, height: 41, seed: 1, braid: 1 });
  const [start, goal] = [at(21, 21), at(1, 39)];
  const { length } = shortestPath(grid, start, goal);
  expect(placeLocks(grid, { seed: 1, doors: 4, start, goal, seal: true }).sealed).not.toEqual([]);
  expect(shortestPath(grid, start, goal)).toHaveLength(length);
});
