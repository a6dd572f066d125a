import { type Dice, roll } from '../dice';
import { cellAt, countColumns, countRows, link } from '../generation/site';
import type { Grid } from '../grid';

/**
 * The sets of joined cells in the current row, each a ring of columns in order. Sets cannot cross on a plane, so two
 * neighbours are in one set exactly when one follows the other in their ring.
 */
class RowSets {
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(columns: number) {
    this.next = Int32Array.from({ length: columns }, (_, column) => column);
    this.previous = this.next.slice();
  }

  isJoinedToRight(column: number): boolean {
    return this.next[column] === column + 1;
  }

  isAlone(column: number): boolean {
    return this.next[column] === column;
  }

  joinToRight(column: number): void {
    this.chain(this.previous[column + 1] ?? 0, this.next[column] ?? 0);
    this.chain(column, column + 1);
  }

  isolate(column: number): void {
    this.chain(this.previous[column] ?? 0, this.next[column] ?? 0);
    this.chain(column, column);
  }

  private chain(first: number, second: number): void {
    this.next[first] = second;
    this.previous[second] = first;
  }
}

/** Builds a row at a time, remembering only which of its cells are joined. Each set must go on to the next row. */
export function eller(site: Grid, dice: Dice): void {
  const [columns, rows] = [countColumns(site), countRows(site)];
  const sets = new RowSets(columns);
  for (let row = 0; row < rows; row++) {
    const isLast = row === rows - 1;
    for (let column = 0; column < columns - 1; column++) {
      if (sets.isJoinedToRight(column) || (!isLast && roll(dice, 2) === 0)) continue;
      sets.joinToRight(column);
      link(site, cellAt(site, column, row), 1);
    }
    for (let column = 0; column < columns && !isLast; column++) {
      if (sets.isAlone(column) || roll(dice, 2) === 0) link(site, cellAt(site, column, row), site.width);
      else sets.isolate(column);
    }
  }
}
