import { type Alignment, pad, textWidth } from '../layout';

/** A rectangle of text. Boxes side by side share their `baseline` row. */
export interface Box {
  readonly lines: readonly string[];
  readonly baseline: number;
}

export function widthOf(box: Box): number {
  return textWidth(box.lines[0] ?? '');
}

export function box(lines: readonly string[], baseline = 0, alignment: Alignment = 'left'): Box {
  const width = Math.max(0, ...lines.map(textWidth));
  return { lines: lines.map((line) => pad(line, width, alignment)), baseline };
}

export const textBox = (text: string): Box => box([text]);

export function beside(...boxes: Box[]): Box {
  const above = Math.max(0, ...boxes.map(({ baseline }) => baseline));
  const below = Math.max(1, ...boxes.map(({ lines, baseline }) => lines.length - baseline));
  const lineAt = (row: number): string =>
    boxes.map((part) => part.lines[row - above + part.baseline] ?? ' '.repeat(widthOf(part))).join('');
  return { lines: Array.from({ length: above + below }, (_, row) => lineAt(row)), baseline: above };
}

/** A column as tall as `like`, with its own first and last rows. */
export function upright(like: Box, top: string, middle: string, bottom: string): Box {
  const last = like.lines.length - 1;
  const lines = like.lines.map((_, row) => (row === 0 ? top : row === last ? bottom : middle));
  return box(lines, like.baseline);
}
