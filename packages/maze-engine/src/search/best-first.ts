import { WALL } from '../grid';
import { type Field, NOWHERE, pointAt, STRAIGHT_MOVES } from './field';
import { TileHeap } from './heap';
import { costOf, type SearchOptions } from './options';

/** The states of a tile. An unseen one is 0. */
const QUEUED = 1;
export const SETTLED = 2;

/** Prefers, of two equal ways, the one that has come further. Far too small to change which is the shorter. */
const TIE_BREAK = 1 + 1e-10;

export interface Exploration {
  readonly states: Uint8Array;
  /** The cost of reaching each settled tile. */
  readonly distances: Float64Array;
}

/** The length of the way between two tiles if nothing stood between them. */
function octile(stride: number, tile: number, goal: number): number {
  const rows = ((tile / stride) | 0) - ((goal / stride) | 0);
  const across = Math.abs(tile - goal - rows * stride);
  const down = Math.abs(rows);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

/** Settles tiles from the cheapest on, until the goal: A* where the rest of the way can be estimated, else Dijkstra. */
export function bestFirst(field: Field, starts: readonly number[], goal: number, options: SearchOptions): Exploration {
  const { tiles, arrivals, moves, stride } = field;
  const { diagonal, cost } = options;
  const moveCount = diagonal ? moves.length : STRAIGHT_MOVES;
  const guided = goal !== NOWHERE && cost === undefined;
  const states = new Uint8Array(tiles.length);
  const distances = new Float64Array(tiles.length);
  const heap = new TileHeap();
  const weigh = (tile: number): number => (cost === undefined ? 1 : costOf(cost, pointAt(field, tile)));
  const isBarred = (tile: number): boolean => tiles[tile] === WALL || weigh(tile) === Infinity;
  /** A diagonal lies between two straight moves: the one four places before it, and the next. */
  const cutsCorner = (tile: number, move: number): boolean =>
    isBarred(tile + (moves[move - STRAIGHT_MOVES] ?? 0)) || isBarred(tile + (moves[(move + 1) % STRAIGHT_MOVES] ?? 0));

  for (const start of starts) {
    if (tiles[start] === WALL) continue;
    states[start] = QUEUED;
    heap.push(start, 0);
  }
  while (heap.size > 0) {
    const tile = heap.pop();
    if (states[tile] === SETTLED) continue;
    states[tile] = SETTLED;
    if (tile === goal) break;
    for (let move = 0; move < moveCount; move++) {
      const next = tile + (moves[move] ?? 0);
      const straight = move < STRAIGHT_MOVES;
      if (tiles[next] === WALL || states[next] === SETTLED || (!straight && cutsCorner(tile, move))) continue;
      const distance = (distances[tile] ?? 0) + weigh(next) * (straight ? 1 : Math.SQRT2);
      if (distance >= (states[next] === QUEUED ? (distances[next] ?? 0) : Infinity)) continue;
      states[next] = QUEUED;
      distances[next] = distance;
      arrivals[next] = move + 1;
      heap.push(next, guided ? distance + TIE_BREAK * octile(stride, next, goal) : distance);
    }
  }
  return { states, distances };
}
