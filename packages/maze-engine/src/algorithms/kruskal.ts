import { joinForest } from '../generation/forest';
import type { Grid } from '../grid';
import type { Dice } from '../random';

/** Tries every passage in a random order, and opens those between cells not yet joined. Many short dead ends. */
export function kruskal(site: Grid, dice: Dice): void {
  joinForest(site, dice);
}
