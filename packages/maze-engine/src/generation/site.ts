import { type Dice, roll, rollFew } from '../dice';
import { type Grid, OPEN, WALL } from '../grid';

/**
 * A maze is dug out of a site. Its cells are the tiles whose x and y are both odd, and a passage is the tile between two
 * cells. Both begin as `UNDUG`; the outer wall, the pillars and whatever a mask leaves out are `WALL` from the start.
 * So no step leads off the site, and no algorithm needs to know about edges or masks.
 */
export const UNDUG = 2;

/** Opens passages so that they make no loop. On a full rectangle they must also join every cell. */
export type Carver = (site: Grid, dice: Dice) => void;

export function countColumns({ width }: Grid): number {
  return (width - 1) / 2;
}

export function countRows({ height }: Grid): number {
  return (height - 1) / 2;
}

export function cellAt({ width }: Grid, column: number, row: number): number {
  return (2 * row + 1) * width + 2 * column + 1;
}

/** Visits the site's cells in reading order. */
export function forEachCell({ width, height, tiles }: Grid, visit: (cell: number) => void): void {
  for (let y = 1; y < height; y += 2) {
    for (let cell = y * width + 1; cell < (y + 1) * width; cell += 2) {
      if (tiles[cell] !== WALL) visit(cell);
    }
  }
}

export function randomCell(site: Grid, dice: Dice): number {
  for (;;) {
    const cell = cellAt(site, roll(dice, countColumns(site)), roll(dice, countRows(site)));
    if (site.tiles[cell] !== WALL) return cell;
  }
}

/** What to add to a tile's index to go up, right, down and left. */
export function sidesOf({ width }: Grid): readonly number[] {
  return [-width, 1, width, -1];
}

/**
 * 1 if an undug passage leads from `cell` to a cell in the `wanted` state, else 0. `OPEN` is bit 0 and `UNDUG` bit 1. It
 * looks past a passage only if that is undug, and so never past the outer wall.
 */
function leadsTo(tiles: Uint8Array, cell: number, side: number, wanted: number): number {
  const undug = (tiles[cell + side] ?? WALL) >> 1;
  return undug & ((tiles[cell + (side << undug)] ?? WALL) >> (wanted - 1));
}

/**
 * A random side of `cell` with an undug passage to a cell in the `wanted` state, or 0 if it has none. It counts where it
 * could branch, because a processor cannot predict a random maze.
 */
export function randomSide({ width, tiles }: Grid, cell: number, wanted: number, dice: Dice): number {
  const up = leadsTo(tiles, cell, -width, wanted);
  const upToRight = up + leadsTo(tiles, cell, 1, wanted);
  const upToDown = upToRight + leadsTo(tiles, cell, width, wanted);
  const count = upToDown + leadsTo(tiles, cell, -1, wanted);
  if (count === 0) return 0;
  const chosen = rollFew(dice, count);
  // From up, each term turns a quarter: to the right, then down, then to the left.
  const toRight = +(chosen >= up) * (1 + width);
  const toDown = +(chosen >= upToRight) * (width - 1);
  const toLeft = +(chosen >= upToDown) * (1 + width);
  return -width + toRight + toDown - toLeft;
}

/** Opens a passage and the cell beyond it, which it returns. */
export function tunnel({ tiles }: Grid, cell: number, side: number): number {
  tiles[cell + side] = OPEN;
  tiles[cell + 2 * side] = OPEN;
  return cell + 2 * side;
}

/** Opens the passage on one side of a cell and the cells at its ends, unless the site has no passage there. */
export function link(site: Grid, cell: number, side: number): void {
  if (site.tiles[cell + side] === WALL) return;
  site.tiles[cell] = OPEN;
  tunnel(site, cell, side);
}

/** Makes a site of the whole grid. */
export function laySite({ width, height, tiles }: Grid): void {
  tiles.fill(WALL);
  tiles.fill(UNDUG, width + 1, 2 * width - 1);
  if (height === 3) return;
  for (let x = 1; x < width; x += 2) tiles[2 * width + x] = UNDUG;
  for (let y = 3; y < height - 1; y++) tiles.copyWithin(y * width, (y - 2) * width, (y - 1) * width);
}

/** Leaves only open tiles and walls. */
export function finishSite({ width, height, tiles }: Grid): void {
  for (let tile = width * height - 1; tile >= 0; tile--) tiles[tile] = (tiles[tile] ?? WALL) & OPEN;
}
