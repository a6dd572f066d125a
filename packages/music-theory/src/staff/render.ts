import { badArgument, lookUp } from '../errors';
import type { Score } from '../score/model';
import { timeline } from '../score/notes';
import { Canvas, type StaffSpan } from './canvas';
import { drawDirections, drawFrame } from './draw-signs';
import { drawCaptions, drawMarks, drawNotes, placeVoices } from './draw-voices';
import { measuresOf, type Staff, stavesOf } from './measures';
import type { StaffOptions, StaffStyle } from './options';
import { createPen, type Pen } from './pen';
import { layOut, type PlacedSegment } from './systems';

export interface StaffDrawing {
  readonly style: StaffStyle;
  /** From the top down. An empty row parts one line of music from the next. */
  readonly rows: readonly (readonly StaffSpan[])[];
  /** The bars that are drawn to their end: all that were asked for, unless `maxHeight` cut them short. */
  readonly bars: readonly number[];
}

const [MIN_WIDTH, DEFAULT_WIDTH, MAX_WIDTH] = [32, 80, 1000];
/** The spacings to try, from comfortable to as close as can be read. */
const ROOMINESS = [0.7, 0.3, 0];

function drawLine(line: readonly PlacedSegment[], staves: readonly Staff[], pen: Pen): StaffSpan[][] {
  const barAt = (x: number): number => (line.find(({ right }) => x < right) ?? line.at(-1))?.measure.index ?? 0;
  return staves.flatMap(({ title }, staff) => {
    const canvas = new Canvas(pen.width);
    const voices = line.flatMap((segment) => placeVoices(segment, staff, pen));
    drawFrame(canvas, line, staff, pen);
    drawNotes(canvas, voices, pen);
    drawMarks(canvas, voices, pen);
    drawCaptions(canvas, voices);
    if (staff === 0) drawDirections(canvas, line, pen);
    if (title) canvas.stack(0, pen.top + 1, 1, title, 'label');
    const rows = canvas.toSpans(barAt);
    return staff > 0 && pen.style === 'staff' ? [[], ...rows] : rows;
  });
}

/** As many lines as fit, and always the first. */
function drawLines(lines: readonly PlacedSegment[][], staves: readonly Staff[], pen: Pen): StaffDrawing {
  const { style, maxHeight = Number.POSITIVE_INFINITY } = pen;
  const rows: StaffSpan[][] = [];
  const bars: number[] = [];
  for (const line of lines) {
    // Staves that sound together stand closer than one line of music does to the next.
    const gap: StaffSpan[][] = rows.length === 0 ? [] : staves.length > 1 && style === 'staff' ? [[], [], []] : [[]];
    const added = [...gap, ...drawLine(line, staves, pen)];
    if (rows.length > 0 && rows.length + added.length > maxHeight) break;
    for (const row of added) rows.push(row);
    for (const { closing, measure } of line) if (closing) bars.push(measure.index);
  }
  return { style, rows, bars };
}

function checkOptions({ width = DEFAULT_WIDTH, maxHeight = 1, style = 'staff' }: StaffOptions): number {
  if (!Number.isInteger(width) || width < MIN_WIDTH || width > MAX_WIDTH) {
    throw badArgument('width', `a whole number from ${MIN_WIDTH} to ${MAX_WIDTH}`, width);
  }
  if (!(maxHeight >= 1)) throw badArgument('maxHeight', 'a number from 1', maxHeight);
  lookUp({ staff: true, rhythm: true }, 'style', style);
  return width;
}

/**
 * Draws a score as rows of spans, each with its role and its bar, for a program to colour.
 * @example drawStaff(score, { bars: [0, 1], width: 76, maxHeight: 12 }).rows[0]; // [{ text, role, bar }, …]
 */
export function drawStaff(score: Score, options: StaffOptions = {}): StaffDrawing {
  const width = checkOptions(options);
  const bars = timeline(score, { bars: options.bars ?? 'written' }).map(({ bar }) => bar);
  const { maxHeight = Number.POSITIVE_INFINITY } = options;
  let drawing: StaffDrawing = { style: 'staff', rows: [], bars: [] };
  for (const style of options.style ? [options.style] : (['staff', 'rhythm'] as const)) {
    const pen = createPen(options, width, style);
    const staves = stavesOf(score, bars, pen);
    const measures = measuresOf(score, bars, staves, pen);
    for (const roominess of ROOMINESS) {
      drawing = drawLines(layOut(measures, roominess, pen), staves, pen);
      if (drawing.bars.length === bars.length && drawing.rows.length <= maxHeight) return drawing;
    }
  }
  return { ...drawing, rows: drawing.rows.slice(0, maxHeight) };
}

/**
 * Draws a score as text.
 * @example console.log(renderStaff(parseAbc('M:3/4\nK:G\nG2 AB c2 | d6 |]')[0], { ascii: true }));
 */
export function renderStaff(score: Score, options: StaffOptions = {}): string {
  return drawStaff(score, options)
    .rows.map((row) => row.map(({ text }) => text).join(''))
    .join('\n');
}
