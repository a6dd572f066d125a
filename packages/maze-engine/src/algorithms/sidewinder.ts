import { type Dice, roll } from '../dice';
import { forEachCell, link } from '../generation/site';
import { type Grid, WALL } from '../grid';

/** Digs runs to the right, and opens one random cell of each run upwards. The top row is one corridor. */
export function sidewinder(site: Grid, dice: Dice): void {
  const { width, tiles } = site;
  const waysUp: number[] = [];
  forEachCell(site, (cell) => {
    if (tiles[cell - width] !== WALL) waysUp.push(cell);
    if (tiles[cell + 1] !== WALL && (waysUp.length === 0 || roll(dice, 2) === 0)) link(site, cell, 1);
    else if (waysUp.length > 0) {
      link(site, waysUp[roll(dice, waysUp.length)] ?? cell, -width);
      waysUp.length = 0;
    }
  });
}
