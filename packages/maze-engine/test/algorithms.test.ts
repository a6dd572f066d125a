import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, formatGrid, generateMaze, measureMaze } from '../src';
import { allTiles, forAll, isFloor, isTree, oddSide } from './support';

function expectSpanningTree(maze) {
  const misplaced = allTiles(maze).filter(({ x, y }) => {
    const onBorder = x === 0 || y === 0 || x === maze.width - 1 || y === maze.height - 1;
    if (onBorder || (x % 2 === 0 && y % 2 === 0)) return isFloor(maze, { x, y });
    return x % 2 === 1 && y % 2 === 1 && !isFloor(maze, { x, y });
  });
  expect(misplaced).toEqual([]);
  expect(isTree(maze)).toBe(true);
}

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('gives a spanning tree at each of the smallest sizes', () => {
    for (const width of [3, 5, 7, 9]) {
      for (const height of [3, 5, 7, 9]) {
        for (const seed of [1, 2, 3]) expectSpanningTree(generateMaze({ width, height, algorithm, seed }));
      }
    }
  });

  test('gives a spanning tree at any size', () => {
    const options = { width: oddSide(3, 35), height: oddSide(3, 35), seed: fc.string() };
    forAll(options, (size) => expectSpanningTree(generateMaze({ ...size, algorithm })), 25);
  });

  test.each([
    [401, 401],
    [5001, 3],
    [3, 5001],
  ])('fills %i×%i without running out of stack', (width, height) => {
    const cells = ((width - 1) / 2) * ((height - 1) / 2);
    const maze = generateMaze({ width, height, algorithm, seed: 1 });
    expect(measureMaze(maze)).toMatchObject({ connected: true, loops: 0, openTiles: 2 * cells - 1 });
  });
});

test("Wilson's makes each of the 192 trees of 3×3 cells equally often", () => {
  const [trees, expected] = [192, 100];
  const counts = new Map();
  for (let seed = 0; seed < trees * expected; seed++) {
    const maze = formatGrid(generateMaze({ width: 7, height: 7, algorithm: 'wilson', seed }));
    counts.set(maze, (counts.get(maze) ?? 0) + 1);
  }
  expect(counts.size).toBe(trees);
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // A uniform choice stays below this 999 times in 1,000.
  expect(chiSquare).toBeLessThan(257);
});

test.each([
  ['backtracker', 0.1],
  ['binary-tree', 0.25],
  ['wilson', 0.29],
  ['kruskal', 0.3],
])('%s leaves its known share of dead ends, %d', (algorithm, share) => {
  const { deadEnds } = measureMaze(generateMaze({ width: 401, height: 401, algorithm, seed: 1 }));
  expect(Math.abs(deadEnds / 200 ** 2 - share)).toBeLessThan(0.01);
});
