import { WALL } from '../grid';
import type { Field } from './field';

/**
 * Spreads by straight steps, and returns the tiles in the order reached. If one `isGoal`, it stops, and that one is last.
 * It walls up the field behind it, so a tile needs one test, not two.
 */
export function breadthFirst(
  field: Field,
  starts: readonly number[],
  isGoal?: (tile: number) => boolean,
  queue = new Int32Array(field.width * field.height),
): Int32Array {
  const { tiles, arrivals, stride } = field;
  let length = 0;
  const reach = (tile: number, arrival: number): void => {
    if (tiles[tile] === WALL) return;
    tiles[tile] = WALL;
    arrivals[tile] = arrival;
    queue[length++] = tile;
  };
  for (const start of starts) reach(start, 0);
  for (let head = 0; head < length; head++) {
    const tile = queue[head] ?? 0;
    if (isGoal?.(tile)) return queue.subarray(0, head + 1);
    reach(tile - stride, 1);
    reach(tile + 1, 2);
    reach(tile + stride, 3);
    reach(tile - 1, 4);
  }
  return queue.subarray(0, length);
}
