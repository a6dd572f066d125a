import { durationOf, FIGURES, type NoteValue, noteValueOf, type Tuplet } from '../time/figures';
import { longer, type Span } from '../time/spans';
import { child, children, numberOf, textOf, wholeOf, type XmlElement } from './element';
import { type MeasureState, type PartState, sharedBar } from './state';

const MAX_TUPLET_TERM = 1000;
const MAX_DOTS = 8;
/** Durations and divisions are decimals, though nearly always whole. */
const DECIMAL_SCALE = 10_000;

export interface Timing {
  readonly length: Span;
  /** The length that the file counts. */
  readonly counted: Span;
  readonly value?: NoteValue;
}

const inDivisions = ({ n, d }: Span, { divisions }: PartState): number => (4 * divisions * n) / d;

/** The `<duration>` of an element, if it is above zero. */
export function readDuration(element: XmlElement, { score, divisions }: PartState): Span | undefined {
  const duration = numberOf(element, 'duration') ?? 0;
  const scale = Number.isInteger(duration) && Number.isInteger(divisions) ? 1 : DECIMAL_SCALE;
  const [n, d] = [Math.round(scale * duration), Math.round(4 * scale * divisions)];
  return n > 0 && d > 0 && Number.isSafeInteger(n + d) ? score.lengths.of(n, d) : undefined;
}

/** A figure and its dots, from the elements that name them in a note or a metronome mark. */
export function readFigure(element: XmlElement, figureName: string, dotName: string): NoteValue | undefined {
  const figure = FIGURES.find((candidate) => candidate === textOf(element, figureName));
  return figure && { figure, dots: Math.min(MAX_DOTS, children(element, dotName).length) };
}

function readTuplet(note: XmlElement): Tuplet | undefined {
  const modification = child(note, 'time-modification');
  if (!modification) return undefined;
  const [actual, normal] = ['actual-notes', 'normal-notes'].map((name) =>
    wholeOf(modification, name, 1, MAX_TUPLET_TERM),
  );
  return actual && normal && actual !== normal ? { actual, normal } : undefined;
}

function writtenLength(note: XmlElement, tuplet: Tuplet | undefined, { score }: PartState): Span | undefined {
  const figure = readFigure(note, 'type', 'dot');
  if (!figure) return undefined;
  const { n, d } = durationOf(figure);
  return score.lengths.of(Number(n) * (tuplet?.normal ?? 1), Number(d) * (tuplet?.actual ?? 1));
}

function writtenValue(length: Span, tuplet: Tuplet | undefined, { score }: PartState): NoteValue | undefined {
  if (!tuplet) return length.value;
  const key = `${length.n}/${length.d} ${tuplet.actual}:${tuplet.normal}`;
  if (!score.tupletValues.has(key)) score.tupletValues.set(key, noteValueOf(length.fraction, [tuplet]));
  return score.tupletValues.get(key) ?? length.value;
}

/** `<duration>` decides, unless it is missing or is only the figure's length rounded to the file's divisions. */
export function readTiming(note: XmlElement, state: PartState): Timing | undefined {
  const [stated, tuplet] = [readDuration(note, state), readTuplet(note)];
  const written = tuplet || !stated ? writtenLength(note, tuplet, state) : undefined;
  const counted = stated ?? written;
  if (!counted) return undefined;
  const exact = inDivisions(written ?? counted, state);
  // The last note of a tuplet may make up for the rounding of all the others.
  const isRounded = !Number.isInteger(exact) && Math.abs(exact - inDivisions(counted, state)) < (tuplet?.actual ?? 1);
  const length = written && isRounded ? written : counted;
  return { length, counted, value: writtenValue(length, tuplet, state) };
}

export function advance(measure: MeasureState, { length, counted }: Timing, state: PartState): void {
  const { lengths } = state.score;
  const drifts = measure.time !== measure.counted || length !== counted;
  measure.time = lengths.add(measure.time, length);
  measure.counted = drifts ? lengths.add(measure.counted, counted) : measure.time;
  if (drifts) measure.timeAtCount.set(measure.counted, measure.time);
  const bar = sharedBar(state);
  bar.length = longer(bar.length, measure.time);
}

/** `<forward>` (1) or `<backup>` (-1), which stops at the start of the bar. */
export function move(measure: MeasureState, by: Span | undefined, direction: 1 | -1, state: PartState): void {
  // Grace notes that end one voice do not lead to the next voice's first note.
  if (direction < 0) state.graces = [];
  if (!by) return;
  const { n, d } = measure.counted;
  const hadDrifted = measure.time !== measure.counted;
  measure.counted = state.score.lengths.of(Math.max(0, n * by.d + direction * by.n * d), d * by.d);
  // A move that only makes up for rounding leaves the exact time where it is.
  if (hadDrifted && Math.abs(inDivisions(measure.counted, state) - inDivisions(measure.time, state)) < 1) return;
  measure.time = measure.timeAtCount.get(measure.counted) ?? measure.counted;
  const bar = sharedBar(state);
  bar.length = longer(bar.length, measure.time);
}
