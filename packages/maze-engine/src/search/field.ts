import { contains, type Grid, type Point, type Size, WALL } from '../grid';

/** A search's own copy of a grid. It has a wall all round, so that no step needs a check of the bounds. */
export interface Field extends Size {
  readonly stride: number;
  readonly tiles: Uint8Array;
  /** What to add to a tile's index for each move: the four straight ones, then the four diagonals. */
  readonly moves: readonly number[];
  /** For each tile that a search has reached, 1 + the move that led to it. 0 for a start. */
  readonly arrivals: Uint8Array;
}

export const STRAIGHT_MOVES = 4;
/** The index that stands for every point off the map. It is a wall. */
export const NOWHERE = 0;

export function createField(grid: Grid, blocked: readonly Point[] = []): Field {
  const { width, height } = grid;
  const stride = width + 2;
  const tiles = new Uint8Array(stride * (height + 2));
  for (let y = 0; y < height; y++) tiles.set(grid.tiles.subarray(y * width, (y + 1) * width), (y + 1) * stride + 1);
  const moves = [-stride, 1, stride, -1, 1 - stride, 1 + stride, stride - 1, -1 - stride];
  const field = { width, height, stride, tiles, moves, arrivals: new Uint8Array(tiles.length) };
  for (const point of blocked) tiles[tileAt(field, point)] = WALL;
  return field;
}

export function tileAt(field: Field, point: Point): number {
  return contains(field, point) ? (point.y + 1) * field.stride + point.x + 1 : NOWHERE;
}

export function pointAt({ stride }: Field, tile: number): Point {
  const row = (tile / stride) | 0;
  return { x: tile - row * stride - 1, y: row - 1 };
}

export function countExits({ tiles, stride }: Field, tile: number): number {
  const exit = (side: number): number => (tiles[tile + side] === WALL ? 0 : 1);
  return exit(-stride) + exit(1) + exit(stride) + exit(-1);
}

/** Whether a tile is the top left of four open ones. */
export function startsSquare({ tiles, stride }: Field, tile: number): boolean {
  const below = tile + stride;
  return tiles[tile] !== WALL && tiles[tile + 1] !== WALL && tiles[below] !== WALL && tiles[below + 1] !== WALL;
}

/**
 * Without four open tiles in a square, no diagonal step is allowed anywhere. Every square has a tile whose x and y are
 * both even, and in a maze those are walls, so the search is quick.
 */
export function hasOpenSquare(field: Field): boolean {
  const { tiles, stride, height } = field;
  const corners = [0, 1, stride, stride + 1];
  const inSquare = (tile: number): boolean => corners.some((corner) => startsSquare(field, tile - corner));
  for (let row = 1; row <= height; row += 2) {
    for (let tile = row * stride + 1; tile < (row + 1) * stride; tile += 2) {
      if (tiles[tile] !== WALL && inSquare(tile)) return true;
    }
  }
  return false;
}

/** The tile from which a search reached this one, or `NOWHERE` for a start. */
function previousTile({ moves, arrivals }: Field, tile: number): number {
  const arrival = arrivals[tile] ?? 0;
  return arrival === 0 ? NOWHERE : tile - (moves[arrival - 1] ?? 0);
}

/** The way that a search took to a tile, from its start. */
export function tracePath(field: Field, end: number): Point[] {
  const path: Point[] = [];
  for (let tile = end; tile !== NOWHERE; tile = previousTile(field, tile)) path.push(pointAt(field, tile));
  return path.reverse();
}
