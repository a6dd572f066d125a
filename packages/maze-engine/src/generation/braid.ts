import { type Dice, shuffleInPlace } from '../dice';
import { type Grid, OPEN } from '../grid';
import { forEachCell, randomSide, sidesOf } from './site';

/** Opens a second way out of random dead ends, until `share` of them are gone. Each opening makes a loop. */
export function braidSite(site: Grid, share: number, dice: Dice): void {
  const { tiles } = site;
  const sides = sidesOf(site);
  const isDeadEnd = (cell: number): boolean =>
    sides.reduce((exits, side) => exits + (tiles[cell + side] === OPEN ? 1 : 0), 0) === 1;
  const deadEnds: number[] = [];
  forEachCell(site, (cell) => {
    if (isDeadEnd(cell)) deadEnds.push(cell);
  });
  let toRemove = Math.ceil(share * deadEnds.length);
  for (const cell of shuffleInPlace(dice, deadEnds)) {
    if (toRemove <= 0) return;
    const side = isDeadEnd(cell) ? randomSide(site, cell, OPEN, dice) : 0;
    if (side === 0) continue;
    toRemove -= isDeadEnd(cell + 2 * side) ? 2 : 1;
    tiles[cell + side] = OPEN;
  }
}
