import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, createGrid, createRandom, formatGrid, generateMaze, measureMaze, scatterRooms } from '../src';
import {
  allTiles,
  anyAlgorithm,
  at,
  forAll,
  isConnected,
  isFloor,
  isTree,
  keyOf,
  mazeError,
  naiveDistances,
  oddSide,
  openTiles,
} from './support';

const anyMaze = { width: oddSide(3, 27), height: oddSide(3, 17), algorithm: anyAlgorithm, seed: fc.nat() };
const anyMask = fc.constantFrom(undefined, 'cross', 'ring');
const isCell = ({ x, y }) => x % 2 === 1 && y % 2 === 1;
const tilesOf = (room) => allTiles(room).map(({ x, y }) => at(room.x + x, room.y + y));

describe('masks', () => {
  test('a named mask gives one tree at every size', () => {
    forAll({ ...anyMaze, mask: anyMask }, (options) => isTree(generateMaze(options)));
  });

  test.each([
    ['cross', ['.......####..', '.......####..', ...Array(4).fill('#############'), '.......####..', '.......####..']],
    ['ring', [...Array(2).fill('#############'), ...Array(4).fill('##.........##'), ...Array(2).fill('#############')]],
  ])('the cells of a %s', (mask, shape) => {
    const maze = generateMaze({ width: 27, height: 17, seed: 1, mask });
    const cells = allTiles(maze).filter(isCell);
    expect(cells.map((cell) => (isFloor(maze, cell) ? '#' : '.')).join('')).toBe(shape.join(''));
  });

  test.each(ALGORITHMS)('%s fills a ragged mask exactly, or names the piece that is cut off', (algorithm) => {
    let filled = 0;
    for (let seed = 0; seed < 40; seed++) {
      const random = createRandom(seed);
      const allowed = createGrid(15, 11);
      const inside = ({ x, y }) => x > 0 && y > 0 && x < 14 && y < 10 && (x % 2 === 1 || y % 2 === 1);
      allowed.tiles.set(allTiles(allowed).map((tile) => inside(tile) && random.chance(0.87)));
      const options = { width: 15, height: 11, algorithm, seed, mask: (tile) => isFloor(allowed, tile) };
      const cells = openTiles(allowed).filter(isCell);
      const reached = naiveDistances(allowed, cells[0]);
      const cutOff = cells.find((cell) => !reached.has(keyOf(cell)));
      if (cutOff) {
        expect(() => generateMaze(options)).toThrow(mazeError('split-mask', cutOff));
        continue;
      }
      filled++;
      expect(isTree(generateMaze(options))).toBe(true);
      const braided = openTiles(generateMaze({ ...options, braid: 1 }));
      expect(braided.filter(isCell)).toEqual(cells);
      expect(braided.every(options.mask)).toBe(true);
    }
    expect(filled).toBeGreaterThan(10);
  });

  test('a mask that keeps nothing is a named error', () => {
    expect(() => generateMaze({ width: 9, height: 9, seed: 1, mask: () => false })).toThrow(mazeError('empty-mask'));
  });
});

describe('rooms', () => {
  test('scattered rooms are open, apart, within the mask, and add no loop', () => {
    forAll({ ...anyMaze, mask: anyMask, count: fc.nat(5) }, (options) => {
      const floor = scatterRooms(options).flatMap(tilesOf);
      const maze = generateMaze({ ...options, rooms: options.count });
      expect(floor.every((tile) => isFloor(maze, tile))).toBe(true);
      expect(new Set(floor.map(keyOf)).size).toBe(floor.length);
      expect(openTiles(maze).filter(isCell)).toEqual(openTiles(generateMaze(options)).filter(isCell));
      expect(measureMaze(maze)).toMatchObject({ connected: true, loops: 0 });
    });
  });

  test('scattering keeps to the sides asked for, and clear of other rooms', () => {
    const half = { x: 1, y: 1, width: 19, height: 39 };
    const rooms = scatterRooms({ width: 41, height: 41, seed: 1, count: 4, minSide: 5, maxSide: 7, avoid: [half] });
    expect(rooms).toHaveLength(4);
    expect(new Set(rooms.flatMap(({ width, height }) => [width, height]))).toEqual(new Set([5, 7]));
    expect(rooms.every(({ x }) => x > 20)).toBe(true);
  });

  test.each(ALGORITHMS)('%s joins given rooms that overlap, or lie where the mask is closed', (algorithm) => {
    const rooms = [
      { x: 5, y: 5, width: 9, height: 3 },
      { x: 11, y: 7, width: 5, height: 5 },
    ];
    for (const mask of ['ring', 'cross']) {
      const maze = generateMaze({ width: 27, height: 17, algorithm, seed: 1, mask, rooms });
      expect(rooms.flatMap(tilesOf).every((tile) => isFloor(maze, tile))).toBe(true);
      expect(measureMaze(maze)).toMatchObject({ connected: true, loops: 0 });
    }
  });

  test.each([{ x: 2 }, { x: -1 }, { height: 4 }, { width: 9 }, { y: 7 }])('a room with %o is refused', (fault) => {
    const room = { x: 1, y: 1, width: 3, height: 3, ...fault };
    expect(() => generateMaze({ width: 9, height: 9, seed: 1, rooms: [room] })).toThrow(mazeError('bad-room', room));
  });
});

describe('braiding', () => {
  test.each([0.25, 0.5, 1])('a braid of %d removes that share of the dead ends', (braid) => {
    const options = { width: 41, height: 41, algorithm: 'prim', seed: 1 };
    const [before, after] = [generateMaze(options), generateMaze({ ...options, braid })];
    const [perfect, braided] = [measureMaze(before), measureMaze(after)];
    expect(Math.abs(braided.deadEnds - perfect.deadEnds * (1 - braid))).toBeLessThan(2);
    expect(braided.loops).toBe(braided.openTiles - perfect.openTiles);
    expect(openTiles(before).every((tile) => isFloor(after, tile))).toBe(true);
  });
});

describe('into', () => {
  test('one matrix takes any size that fits, and holds what a new grid would', () => {
    const matrix = createGrid(27, 17);
    const { tiles } = matrix;
    forAll({ ...anyMaze, mask: anyMask, rooms: fc.nat(2), braid: fc.constantFrom(0, 0.5) }, (options) => {
      expect(generateMaze({ ...options, into: matrix })).toBe(matrix);
      expect(matrix.tiles).toBe(tiles);
      expect(formatGrid(matrix)).toBe(formatGrid(generateMaze(options)));
      expect(isConnected(matrix)).toBe(true);
    });
  });

  test('a size that does not fit is refused, and the grid kept', () => {
    const into = generateMaze({ width: 9, height: 9, seed: 1 });
    const before = formatGrid(into);
    expect(() => generateMaze({ width: 11, height: 9, seed: 1, into })).toThrow(
      mazeError('over-capacity', { capacity: 81 }),
    );
    expect(formatGrid(into)).toBe(before);
  });

  test('a mask that fails leaves only walls', () => {
    const into = generateMaze({ width: 9, height: 9, seed: 1 });
    expect(() => generateMaze({ width: 9, height: 9, seed: 1, into, mask: ({ x }) => x !== 4 })).toThrow(
      mazeError('split-mask'),
    );
    expect(openTiles(into)).toEqual([]);
  });
});
