import { checkFlag, checkObject, refuse } from '../check';
import { checkPoints, type Point } from '../grid';
import type { StepOptions } from '../step';
import { type Field, hasOpenSquare } from './field';

export interface SearchOptions extends StepOptions {
  /** Allows diagonal steps, of length √2, where both tiles beside the step are open. */
  readonly diagonal?: boolean;
  /** What it costs to enter a tile, 0 or more, for each unit of the step's length. `Infinity` bars the tile. */
  readonly cost?: (tile: Point) => number;
}

export function checkSearchOptions(options: SearchOptions): void {
  checkObject('options', options);
  const { diagonal = false, blocked = [], cost } = options;
  checkFlag('diagonal', diagonal);
  checkPoints('blocked', blocked);
  if (cost !== undefined && typeof cost !== 'function') refuse('cost', 'a function', cost);
}

/** Whether every step costs the same, which allows a faster search. */
export function isUniform(field: Field, { diagonal, cost }: SearchOptions): boolean {
  return cost === undefined && !(diagonal && hasOpenSquare(field));
}

export function costOf(cost: (tile: Point) => number, tile: Point): number {
  const value = cost(tile);
  if (typeof value !== 'number' || !(value >= 0))
    refuse(`the cost of ${tile.x},${tile.y}`, 'a number, 0 or more', value);
  return value;
}
