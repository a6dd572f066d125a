import { checkObject, lookUp } from './check';
import { checkGrid, checkPoint, checkPoints, contains, type Grid, includesTile, isOpen, type Point } from './grid';

export type Direction = 'up' | 'down' | 'left' | 'right';

export interface StepOptions {
  /** Open tiles that cannot be entered for now, such as closed doors. */
  readonly blocked?: readonly Point[];
}

/** `to` is the tile that was entered, or that could not be. */
export type StepResult =
  | { readonly moved: true; readonly to: Point }
  | { readonly moved: false; readonly to: Point; readonly reason: 'edge' | 'wall' | 'blocked' };

const MOVES: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/**
 * One step, or the reason why it is refused. It changes nothing.
 *
 * @example
 * step(parseGrid('.#'), { x: 0, y: 0 }, 'right'); // { moved: false, to: { x: 1, y: 0 }, reason: 'wall' }
 */
export function step(grid: Grid, from: Point, direction: Direction, options: StepOptions = {}): StepResult {
  checkGrid(grid);
  checkPoint('from', from);
  checkObject('options', options);
  const { blocked = [] } = options;
  checkPoints('blocked', blocked);
  const move = lookUp('direction', MOVES, direction);
  const to = { x: from.x + move.x, y: from.y + move.y };
  if (!contains(grid, to)) return { moved: false, to, reason: 'edge' };
  if (!isOpen(grid, to)) return { moved: false, to, reason: 'wall' };
  if (includesTile(blocked, to.x, to.y)) return { moved: false, to, reason: 'blocked' };
  return { moved: true, to };
}
