import { type Dice, roll } from '../dice';
import { countColumns, countRows, link, randomCell, randomSide, sidesOf, UNDUG } from '../generation/site';
import { type Grid, OPEN } from '../grid';

/** The state of a cell that waits beside the maze. */
const FRONTIER = 4;

/** Grows from one cell, each time by a random cell of its frontier. Many short dead ends, radiating from the first. */
export function prim(site: Grid, dice: Dice): void {
  const { tiles } = site;
  const sides = sidesOf(site);
  const frontier = new Int32Array(countColumns(site) * countRows(site));
  let waiting = 0;
  let cell = randomCell(site, dice);
  tiles[cell] = OPEN;
  for (;;) {
    for (const side of sides) {
      if (tiles[cell + side] !== UNDUG || tiles[cell + 2 * side] !== UNDUG) continue;
      tiles[cell + 2 * side] = FRONTIER;
      frontier[waiting++] = cell + 2 * side;
    }
    if (waiting === 0) return;
    const chosen = roll(dice, waiting);
    cell = frontier[chosen] ?? 0;
    frontier[chosen] = frontier[--waiting] ?? 0;
    link(site, cell, randomSide(site, cell, OPEN, dice));
  }
}
