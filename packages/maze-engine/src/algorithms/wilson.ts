import { type Dice, roll } from '../dice';
import { forEachCell, randomCell, sidesOf } from '../generation/site';
import { type Grid, OPEN, WALL } from '../grid';

/** Adds random walks with their loops erased. Every possible maze is as likely as any other. */
export function wilson(site: Grid, dice: Dice): void {
  const { width, height, tiles } = site;
  const sides = sidesOf(site);
  // Keeping only the last way out of each cell is what erases the loops.
  const lastExit = new Uint8Array(width * height);
  tiles[randomCell(site, dice)] = OPEN;
  forEachCell(site, (first) => {
    for (let cell = first; tiles[cell] !== OPEN; ) {
      const exit = roll(dice, 4);
      const side = sides[exit] ?? 0;
      if (tiles[cell + side] === WALL) continue;
      lastExit[cell] = exit;
      cell += 2 * side;
    }
    for (let cell = first; tiles[cell] !== OPEN; ) {
      const side = sides[lastExit[cell] ?? 0] ?? 0;
      tiles[cell] = OPEN;
      tiles[cell + side] = OPEN;
      cell += 2 * side;
    }
  });
}
