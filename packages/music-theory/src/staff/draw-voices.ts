import type { Canvas } from './canvas';
import {
  type Direction,
  drawHeads,
  drawLedgers,
  drawRest,
  drawStems,
  offLine,
  outermost,
  type PlacedItem,
  placeGraces,
} from './draw-notes';
import { tupletNumber } from './groups';
import type { Item } from './items';
import type { Grouping } from './measures';
import type { Pen } from './pen';
import type { PlacedSegment } from './systems';

interface PlacedVoice {
  readonly items: readonly PlacedItem[];
  readonly beams: readonly { readonly group: readonly PlacedItem[]; readonly direction: Direction }[];
  readonly tuplets: readonly (readonly PlacedItem[])[];
  /** Where its rests go, which is off the middle line when voices share the staff. */
  readonly middle: number;
}

/** Stems point to the middle of the staff, so they seldom make it taller. */
function inwards(group: readonly Item[], pen: Pen): Direction {
  return pen.style === 'staff' && outermost(group, 1) + outermost(group, -1) >= pen.top ? -1 : 1;
}

export function placeVoices(segment: PlacedSegment, staff: number, pen: Pen): PlacedVoice[] {
  const placed = new Map<Item, PlacedItem>();
  segment.columns.forEach(({ items, lead }, index) => {
    const [left = 0, end = 0] = segment.edges.slice(index, index + 2);
    for (const item of items) placed.set(item, { ...item, x: left + lead, end });
  });
  const onLine = (items: readonly Item[]): PlacedItem[] => items.flatMap((item) => placed.get(item) ?? []);
  const groupsOf = (items: readonly Item[], grouping: Grouping): PlacedItem[][] =>
    [...new Set(items.map((item) => grouping.get(item)))].flatMap((group) => (group ? [onLine(group)] : []));
  return (segment.measure.staves[staff]?.voices ?? []).map(({ items, beams, tuplets }, index, { length }) => {
    const own = [...placed.keys()].filter((item) => items.has(item));
    const side = length === 1 ? undefined : index % 2 === 0 ? 1 : -1;
    return {
      items: onLine(own),
      beams: groupsOf(own, beams).map((group) => ({ group, direction: side ?? inwards(group, pen) })),
      tuplets: groupsOf(own, tuplets),
      middle: pen.middle + 4 * (side ?? 0),
    };
  });
}

/** In layers, so that nothing covers a head. */
export function drawNotes(canvas: Canvas, voices: readonly PlacedVoice[], pen: Pen): void {
  const items = voices.flatMap((voice) => voice.items);
  for (const item of items) {
    drawLedgers(canvas, item.x, item.heads, pen);
    for (const [x, grace] of placeGraces(item)) drawLedgers(canvas, x, [grace], pen);
  }
  for (const { items: own, beams, middle } of voices) {
    for (const { group, direction } of beams) {
      drawStems(canvas, group, direction, pen);
      if (pen.style === 'staff') for (const item of group) drawArticulations(canvas, item, direction, pen);
    }
    for (const item of own) {
      if (item.hidden) canvas.put(item.x - 1, middle, '[?]', 'hidden');
      else if (item.heads.length === 0) drawRest(canvas, item, middle, pen);
    }
  }
  for (const item of items) drawHeads(canvas, item, pen);
}

/** Beside the head, away from the stem. A fermata goes above the staff instead. */
function drawArticulations(canvas: Canvas, item: PlacedItem, stem: Direction, pen: Pen): void {
  const away = stem > 0 ? -1 : 1;
  let y = outermost([item], away);
  for (const mark of item.event?.articulations ?? []) {
    if (mark === 'fermata') continue;
    y = offLine(y + away, away, pen);
    canvas.put(item.x, y, pen.symbols.marks[mark], 'mark');
  }
}

function tupletBracket(group: readonly PlacedItem[], pen: Pen): [x: number, text: string] {
  const [first, last] = [group[0], group.at(-1)];
  if (!first || !last) return [0, ''];
  const [number, inner] = [tupletNumber(first), last.x - first.x - 1];
  if (inner < number.length) return [first.x, number];
  const centred = number.padStart(Math.ceil((inner + number.length) / 2)).padEnd(inner);
  return [first.x, pen.symbols.bracket.charAt(0) + centred + pen.symbols.bracket.charAt(2)];
}

/** Ornaments, fermatas and tuplets above the staff, and dynamics below it. */
export function drawMarks(canvas: Canvas, voices: readonly PlacedVoice[], pen: Pen): void {
  for (const { x, event } of voices.flatMap((voice) => voice.items)) {
    const articulations = (event?.articulations ?? []).filter((mark) => pen.style === 'rhythm' || mark === 'fermata');
    const marks = [...(event?.ornaments ?? []), ...articulations].map((mark) => pen.symbols.marks[mark]);
    // The one-line staff is for when rows are scarce.
    for (const text of pen.style === 'rhythm' ? [marks.join('')] : marks) {
      canvas.stack(x - Math.floor((text.length - 1) / 2), pen.top + 1, 1, text, 'mark');
    }
    if (event?.dynamic && pen.style === 'staff') canvas.stack(x, -1, -1, event.dynamic, 'mark');
  }
  for (const group of voices.flatMap((voice) => voice.tuplets)) {
    const [x, text] = tupletBracket(group, pen);
    canvas.stack(x, pen.top + 1, 1, text, 'mark');
  }
}

/** Names, then labels, each on rows of their own below everything else. */
export function drawCaptions(canvas: Canvas, voices: readonly PlacedVoice[]): void {
  const items = voices.flatMap((voice) => voice.items);
  const namesRow = canvas.bottom - 1;
  for (const { x, names } of items) for (const name of names) canvas.stack(x, namesRow, -1, name, 'name');
  const labelsRow = canvas.bottom - 1;
  for (const { x, label = '' } of items) canvas.stack(x, labelsRow, -1, label, 'label');
}
