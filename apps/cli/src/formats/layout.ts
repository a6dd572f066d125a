import { eastAsianWidth } from 'get-east-asian-width';

const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const FIRST_COMBINING_MARK = 0x300;

/** The terminal columns that text takes. `string-width` would do, but its segmenter slows every start. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    const codePoint = character.codePointAt(0) ?? 0;
    if (codePoint < FIRST_COMBINING_MARK) width += 1;
    else if (!ZERO_WIDTH.test(character)) width += eastAsianWidth(codePoint);
  }
  return width;
}

export type Alignment = 'left' | 'right' | 'center';

export function pad(text: string, width: number, alignment: Alignment = 'left'): string {
  const spare = Math.max(0, width - textWidth(text));
  const before = { left: 0, right: spare, center: Math.floor(spare / 2) }[alignment];
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}

/** Text cut to a width, ending in dots if anything was lost. */
export function shorten(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  let kept = '';
  for (const character of text) {
    if (textWidth(kept + character) > width - 3) break;
    kept += character;
  }
  return `${kept}...`;
}

/** Breaks at spaces and keeps the text's own line breaks. A word wider than the line gets a line to itself. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const last = lines.at(-1);
      if (last !== undefined && textWidth(last) + 1 + textWidth(word) <= width) lines[lines.length - 1] += ` ${word}`;
      else lines.push(word);
    }
    return lines;
  });
}

/** Rows of cells as aligned lines. Columns are aligned left unless `alignments` says otherwise. */
export function columns(rows: readonly (readonly string[])[], alignments: readonly Alignment[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, textWidth(cell));
    });
  }
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column] ?? 0, alignments[column]))
      .join('  ')
      .trimEnd(),
  );
}
