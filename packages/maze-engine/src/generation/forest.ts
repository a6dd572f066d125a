import { type Dice, shuffleInPlace } from '../dice';
import { type Grid, OPEN } from '../grid';
import { DisjointSets } from './disjoint-sets';
import { countColumns, countRows, forEachCell, UNDUG } from './site';

function listPassages(site: Grid, state: number): Int32Array {
  const { width, tiles } = site;
  const passages = new Int32Array(2 * countColumns(site) * countRows(site));
  let count = 0;
  forEachCell(site, (cell) => {
    if (tiles[cell + 1] === state) passages[count++] = cell + 1;
    if (tiles[cell + width] === state) passages[count++] = cell + width;
  });
  return passages.subarray(0, count);
}

/** Joins everything dug so far into one maze, with random passages that add no loop. `preferred` ones are tried first. */
export function joinForest(site: Grid, dice: Dice, preferred: readonly number[] = []): void {
  const { width, tiles } = site;
  const columns = countColumns(site);
  const trees = new DisjointSets(columns * countRows(site));
  const openIfApart = (passage: number): void => {
    const y = Math.floor(passage / width);
    const x = passage - y * width;
    const leftOrAbove = ((y - 1) >> 1) * columns + ((x - 1) >> 1);
    if (trees.join(leftOrAbove, leftOrAbove + (y % 2 === 1 ? 1 : columns))) tiles[passage] = OPEN;
  };
  listPassages(site, OPEN).forEach(openIfApart);
  shuffleInPlace(dice, [...preferred]).forEach(openIfApart);
  shuffleInPlace(dice, listPassages(site, UNDUG)).forEach(openIfApart);
  forEachCell(site, (cell) => {
    tiles[cell] = OPEN;
  });
}
