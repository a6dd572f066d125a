import { checkGrid, checkPoint, checkPoints, contains, type Grid, type Point, type Size } from '../grid';
import { bestFirst, SETTLED } from './best-first';
import { breadthFirst } from './breadth-first';
import { createField, type Field, NOWHERE, tileAt } from './field';
import { checkSearchOptions, isUniform, type SearchOptions } from './options';

export interface DistanceMap extends Size {
  /** Row after row, at `y * width + x`. `Infinity` where there is no way. */
  readonly distances: Float64Array;
  /** The distance to a tile. `Infinity` where there is no way, off the map too. */
  at(point: Point): number;
  /** The first, in reading order, of the most distant tiles that can be reached. Null if no start is open. */
  readonly farthest: Point | null;
}

/** The distance to every tile of a field. */
function measureField(field: Field, starts: readonly number[], options: SearchOptions): Float64Array {
  if (!isUniform(field, options)) {
    const { states, distances } = bestFirst(field, starts, NOWHERE, options);
    for (let tile = 0; tile < states.length; tile++) if (states[tile] !== SETTLED) distances[tile] = Infinity;
    return distances;
  }
  const distances = new Float64Array(field.tiles.length).fill(Infinity);
  breadthFirst(field, starts, NOWHERE, (tile, distance) => {
    distances[tile] = distance;
    return false;
  });
  return distances;
}

/** Drops the field's outer wall, in place. */
function withoutBorder({ width, height, stride }: Field, values: Float64Array): Float64Array {
  for (let y = 0; y < height; y++) values.copyWithin(y * width, (y + 1) * stride + 1, (y + 1) * stride + 1 + width);
  return values.subarray(0, width * height);
}

/** The reachable tile with the lowest score. Ties go to the shorter walk, then to the first in reading order. */
function bestTile(
  width: number,
  distances: Float64Array,
  score: (x: number, y: number, distance: number) => number,
): Point | null {
  let best = -1;
  let lowest = Infinity;
  for (let tile = 0; tile < distances.length; tile++) {
    const distance = distances[tile] ?? Infinity;
    if (distance === Infinity) continue;
    const value = score(tile % width, Math.floor(tile / width), distance);
    if (value > lowest || (value === lowest && distance >= (distances[best] ?? Infinity))) continue;
    best = tile;
    lowest = value;
  }
  return best < 0 ? null : { x: best % width, y: Math.floor(best / width) };
}

/**
 * The cost of the cheapest way to every tile, from one point or from the nearest of several.
 *
 * @example
 * distanceMap(parseGrid('...#.'), { x: 0, y: 0 }).at({ x: 2, y: 0 }); // 2
 */
export function distanceMap(grid: Grid, from: Point | readonly Point[], options: SearchOptions = {}): DistanceMap {
  const points = [from].flat();
  checkGrid(grid);
  checkPoints('from', points);
  checkSearchOptions(options);
  const { width, height } = grid;
  const field = createField(grid, options.blocked);
  const starts = points.map((point) => tileAt(field, point));
  const distances = withoutBorder(field, measureField(field, starts, options));
  return {
    width,
    height,
    distances,
    farthest: bestTile(width, distances, (_x, _y, distance) => -distance),
    at(point: Point): number {
      checkPoint('point', point);
      return contains({ width, height }, point) ? (distances[point.y * width + point.x] ?? Infinity) : Infinity;
    },
  };
}

/**
 * Of the tiles that can be reached from `from`, the nearest to `target` as the crow flies: where to go when the player
 * points at a wall or a closed door. Ties go to the shorter walk. Null if `from` is not open.
 *
 * @example
 * nearestReachable(parseGrid('..#.'), { x: 0, y: 0 }, { x: 3, y: 0 }); // { x: 1, y: 0 }
 */
export function nearestReachable(grid: Grid, from: Point, target: Point, options: SearchOptions = {}): Point | null {
  checkPoint('target', target);
  const { width, distances } = distanceMap(grid, from, options);
  return bestTile(width, distances, (x, y) => (x - target.x) ** 2 + (y - target.y) ** 2);
}
