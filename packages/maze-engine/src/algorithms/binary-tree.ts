import { type Dice, roll } from '../dice';
import { forEachCell, link } from '../generation/site';
import { type Grid, WALL } from '../grid';

/** Opens each cell upwards or to the right. The top row and the right column are corridors. */
export function binaryTree(site: Grid, dice: Dice): void {
  const { width, tiles } = site;
  forEachCell(site, (cell) => {
    const goesUp = tiles[cell + 1] === WALL || (tiles[cell - width] !== WALL && roll(dice, 2) === 0);
    link(site, cell, goesUp ? -width : 1);
  });
}
