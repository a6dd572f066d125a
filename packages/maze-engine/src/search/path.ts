import { checkGrid, checkPoint, checkPoints, type Grid, type Point, WALL } from '../grid';
import { bestFirst, SETTLED } from './best-first';
import { breadthFirst } from './breadth-first';
import { createField, tileAt, tracePath } from './field';
import { checkSearchOptions, costOf, isUniform, type SearchOptions } from './options';

/**
 * The cheapest way from `from` to `to`, both included. Null if there is none, or if either is a wall, blocked or off
 * the map.
 *
 * @example
 * shortestPath(parseGrid('..\n#.'), { x: 0, y: 0 }, { x: 1, y: 1 }); // (0, 0), (1, 0), (1, 1)
 */
export function shortestPath(grid: Grid, from: Point, to: Point, options: SearchOptions = {}): Point[] | null {
  checkGrid(grid);
  checkPoint('from', from);
  checkPoint('to', to);
  checkSearchOptions(options);
  const field = createField(grid, options.blocked);
  const [start, goal] = [tileAt(field, from), tileAt(field, to)];
  if (field.tiles[goal] === WALL) return null;
  const found = isUniform(field, options)
    ? breadthFirst(field, [start], goal) === goal
    : bestFirst(field, [start], goal, options).states[goal] === SETTLED;
  return found ? tracePath(field, goal) : null;
}

/**
 * What a path costs: 1 for each straight step and √2 for each diagonal, times the `cost` of the tile entered.
 *
 * @example
 * pathLength([{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 2, y: 1 }]); // 1 + √2
 */
export function pathLength(path: readonly Point[], options: SearchOptions = {}): number {
  checkPoints('path', path);
  checkSearchOptions(options);
  let length = 0;
  for (const [at, to] of path.entries()) {
    const from = path[at - 1];
    if (from === undefined) continue;
    length += Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) * (options.cost ? costOf(options.cost, to) : 1);
  }
  return length;
}
