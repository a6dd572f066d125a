import { type Dice, roll } from '../dice';
import { cellAt, countColumns, countRows, link } from '../generation/site';
import type { Grid } from '../grid';

/** A rectangle of cells. */
interface Area {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

/** Splits the area with a wall that has one gap, then each half likewise. Long straight walls. */
export function division(site: Grid, dice: Dice): void {
  const areas: Area[] = [{ left: 0, top: 0, columns: countColumns(site), rows: countRows(site) }];
  for (let area = areas.pop(); area !== undefined; area = areas.pop()) {
    const { left, top, columns, rows } = area;
    if (columns === 1 && rows === 1) continue;
    if (columns > rows || (columns === rows && roll(dice, 2) === 0)) {
      const cut = 1 + roll(dice, columns - 1);
      link(site, cellAt(site, left + cut, top + roll(dice, rows)), -1);
      areas.push({ left, top, columns: cut, rows }, { left: left + cut, top, columns: columns - cut, rows });
    } else {
      const cut = 1 + roll(dice, rows - 1);
      link(site, cellAt(site, left + roll(dice, columns), top + cut), -site.width);
      areas.push({ left, top, columns, rows: cut }, { left, top: top + cut, columns, rows: rows - cut });
    }
  }
}
