import type { Dice } from '../dice';
import { forEachCell, randomSide, tunnel, UNDUG } from '../generation/site';
import { type Grid, OPEN } from '../grid';

/**
 * Walks at random until it is stuck, then hunts for the first undug cell and starts again from there. Long corridors.
 * The first walk starts at the top left, so a hunt can always go on from where the last one stopped.
 */
export function huntAndKill(site: Grid, dice: Dice): void {
  forEachCell(site, (found) => {
    if (site.tiles[found] === OPEN) return;
    const wayIn = randomSide(site, found, OPEN, dice);
    if (wayIn !== 0) tunnel(site, found, wayIn);
    site.tiles[found] = OPEN;
    let cell = found;
    for (let side = randomSide(site, cell, UNDUG, dice); side !== 0; side = randomSide(site, cell, UNDUG, dice)) {
      cell = tunnel(site, cell, side);
    }
  });
}
