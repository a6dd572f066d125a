import { expect, test } from 'vitest';
import { solveLevel } from '../src';
import { at, draw } from './support';

const corridor = draw('.......#.');
const door = (x, keyX) => ({ x, y: 0, key: at(keyX, 0) });
const solve = (level) => solveLevel(corridor, { start: at(2, 0), goal: at(6, 0), doors: [], ...level });
const walk = (level) => solve(level).path.map(({ x }) => x);

test('the walk fetches a key before it passes the door', () => {
  expect(walk({ doors: [door(3, 0)] })).toEqual([2, 1, 0, 1, 2, 3, 4, 5, 6]);
});

test('a key may lie behind another door, away from the goal', () => {
  expect(walk({ doors: [door(5, 0), door(1, 4)] })).toEqual([2, 3, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6]);
});

test('one key may open several doors, and a door without a key just opens', () => {
  expect(walk({ doors: [door(3, 2), door(4, 2), at(5, 0)] })).toEqual([2, 3, 4, 5, 6]);
});

test.each([
  ['behind its own door', [door(3, 4)]],
  ['under its own door', [door(3, 3)]],
  ['in a wall', [door(3, 7)]],
  ['off the map', [door(3, -1)]],
  ['behind the door whose key it hides', [door(3, 0), door(1, 4)]],
])('a key %s makes a level unsolvable', (_, doors) => {
  const unreachable = [...doors.map(({ key }) => key), at(6, 0)];
  expect(solve({ doors })).toEqual({ solvable: false, path: null, unreachable });
});

test('an item out of reach makes a level unsolvable, but a key that is not needed does not', () => {
  expect(solve({ items: [at(0, 0), at(8, 0)] })).toMatchObject({ solvable: false, unreachable: [at(8, 0)] });
  expect(solve({ doors: [door(1, 8)] })).toMatchObject({ solvable: true, unreachable: [at(8, 0)] });
});

test('a start in a wall reaches nothing', () => {
  expect(solve({ start: at(7, 0) })).toEqual({ solvable: false, path: null, unreachable: [at(6, 0)] });
});
