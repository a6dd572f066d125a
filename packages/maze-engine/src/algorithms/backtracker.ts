import type { Dice } from '../dice';
import { countColumns, countRows, randomCell, randomSide, tunnel, UNDUG } from '../generation/site';
import { type Grid, OPEN } from '../grid';

/** Walks at random into undug cells, and goes back along its trail when it is stuck. Long, winding corridors. */
export function backtracker(site: Grid, dice: Dice): void {
  const trail = new Int32Array(countColumns(site) * countRows(site));
  let depth = 0;
  let cell = randomCell(site, dice);
  site.tiles[cell] = OPEN;
  for (;;) {
    const side = randomSide(site, cell, UNDUG, dice);
    if (side !== 0) {
      trail[depth++] = cell;
      cell = tunnel(site, cell, side);
    } else if (depth > 0) cell = trail[--depth] ?? 0;
    else return;
  }
}
