import type { Dice } from '../dice';
import { joinForest } from '../generation/forest';
import type { Grid } from '../grid';

/** Tries every passage in a random order, and opens those between cells not yet joined. Many short dead ends. */
export function kruskal(site: Grid, dice: Dice): void {
  joinForest(site, dice);
}
