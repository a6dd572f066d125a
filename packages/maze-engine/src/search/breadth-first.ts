import { WALL } from '../grid';
import { type Field, NOWHERE } from './field';

/**
 * Spreads by straight steps until `visit` returns true, and returns that tile, or `NOWHERE` if it never does. It walls up
 * the field behind it, so a tile needs one test, not two, and it keeps only its front, which stays in the cache.
 */
export function breadthFirst(
  { tiles, arrivals, stride }: Field,
  starts: readonly number[],
  visit: (tile: number, distance: number) => boolean,
): number {
  let front = starts.filter((start) => tiles[start] !== WALL);
  let next: number[] = [];
  for (const start of front) tiles[start] = WALL;
  const reach = (tile: number, arrival: number, into: number[], count: number): number => {
    if (tiles[tile] === WALL) return count;
    tiles[tile] = WALL;
    arrivals[tile] = arrival;
    into[count] = tile;
    return count + 1;
  };
  for (let distance = 0, size = front.length; size > 0; distance++) {
    let count = 0;
    for (let at = 0; at < size; at++) {
      const tile = front[at] ?? NOWHERE;
      if (visit(tile, distance)) return tile;
      count = reach(tile - stride, 1, next, count);
      count = reach(tile + 1, 2, next, count);
      count = reach(tile + stride, 3, next, count);
      count = reach(tile - 1, 4, next, count);
    }
    const spent = front;
    front = next;
    next = spent;
    size = count;
  }
  return NOWHERE;
}
