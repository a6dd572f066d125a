/** What a piece of the drawing is, so that a program can colour it. */
export type StaffRole = 'line' | 'note' | 'mark' | 'sign' | 'name' | 'label' | 'hidden';

export interface StaffSpan {
  readonly text: string;
  readonly role: StaffRole;
  /** The index of the written bar that it lies in. */
  readonly bar: number;
}

interface Cell {
  readonly character: string;
  readonly role: StaffRole;
}

const BLANK: Cell = { character: ' ', role: 'line' };

/** A sheet of characters that grows upwards and downwards. `y` is a staff position, so it rises with the pitch. */
export class Canvas {
  top = 0;
  bottom = 0;
  private readonly rows = new Map<number, (Cell | undefined)[]>();

  constructor(private readonly width: number) {}

  put(x: number, y: number, text: string, role: StaffRole): void {
    if (text === '') return;
    const row = this.rows.get(y) ?? Array(this.width).fill(undefined);
    this.rows.set(y, row);
    this.top = Math.max(this.top, y);
    this.bottom = Math.min(this.bottom, y);
    let column = x;
    for (const character of text) {
      if (column >= 0 && column < this.width) row[column] = { character: character < ' ' ? ' ' : character, role };
      column++;
    }
  }

  /** Writes clear of everything in its columns, no nearer to the staff than `y`, going up (1) or down (-1). */
  stack(x: number, y: number, direction: 1 | -1, text: string, role: StaffRole): void {
    const left = Math.max(0, Math.min(x, this.width - text.length));
    // Words that touched would read as one.
    const margin = role === 'sign' ? 1 : 0;
    const [from, to] = [Math.max(0, left - margin), left + text.length + margin];
    let row = direction > 0 ? this.top : this.bottom;
    while ((row - y) * direction >= 0 && !this.rows.get(row)?.slice(from, to).some(Boolean)) row -= direction;
    const clear = direction > 0 ? Math.max(y, row + 1) : Math.min(y, row - 1);
    this.put(left, clear, text, role);
  }

  /** The rows from the top down. `barAt` gives the bar of each column. */
  toSpans(barAt: (x: number) => number): StaffSpan[][] {
    return Array.from({ length: this.top - this.bottom + 1 }, (_, down) => {
      const row = this.rows.get(this.top - down) ?? [];
      const spans: { text: string; role: StaffRole; bar: number }[] = [];
      const end = row.findLastIndex((cell) => cell && cell.character !== ' ');
      for (let x = 0; x <= end; x++) {
        const [{ character, role }, bar, last] = [row[x] ?? BLANK, barAt(x), spans.at(-1)];
        if (last?.role === role && last.bar === bar) last.text += character;
        else spans.push({ text: character, role, bar });
      }
      return spans;
    });
  }
}
