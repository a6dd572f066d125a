import Fraction from 'fraction.js';
import { intervalOfSemitones } from '../pitch/interval';
import { keySignature } from '../pitch/key';
import type { Pitch } from '../pitch/pitch';
import { type Bar, type PartBar, type ScoreEvent, writtenPitch } from '../score/model';
import { durationOf, noteValueOf, type Tuplet } from '../time/figures';
import { ZERO } from '../time/length';
import { barCapacity, beatsOf, type Meter } from '../time/meter';
import { ARTICULATION_NAMES, ORNAMENT_NAMES } from './decorations';
import { accidentalText, clefText } from './write-fields';

/** Every tune is written with `L:1/8`. */
export const UNITS_PER_WHOLE = 8;

/** An event, or the gap before one. */
type Item = ScoreEvent & { readonly gap?: true };

interface Speller {
  readonly staff: PartBar;
  /** The accidentals so far, by step and by line: programs differ on which of the two they carry through a bar. */
  readonly accidentals: Map<string, number>;
  /** Lines that a tie may carry an accidental to. */
  tied: readonly Pitch[];
}

export function lettersOf({ clef, transposition }: PartBar, pitch: Pitch): Pitch {
  const written = writtenPitch(pitch, { transposition: transposition && intervalOfSemitones(transposition.semitones) });
  return { ...written, octave: written.octave - clef.octave };
}

function pitchText({ staff, accidentals, tied }: Speller, pitch: Pitch): string {
  const { step, alter, octave } = lettersOf(staff, pitch);
  const inKey = keySignature(staff.key).find((entry) => entry.step === step)?.alter ?? 0;
  const scopes = [step, step + octave];
  const carried = tied.filter((other) => other.step === step && other.octave === octave);
  const isImplied =
    scopes.every((scope) => (accidentals.get(scope) ?? inKey) === alter) &&
    carried.every((other) => other.alter === alter);
  if (!isImplied) for (const scope of scopes) accidentals.set(scope, alter);
  const letter = octave > 4 ? step.toLowerCase() + "'".repeat(octave - 5) : step + ','.repeat(4 - octave);
  return (isImplied ? '' : accidentalText(alter)) + letter;
}

function writtenLength({ value, duration }: Item): Fraction {
  return value ? durationOf({ figure: value.figure, dots: value.dots }) : duration;
}

function lengthText(item: Item): string {
  const { n, d } = writtenLength(item).mul(UNITS_PER_WHOLE);
  if (n === 1n && d === 2n) return '/';
  return (n === 1n ? '' : n) + (d === 1n ? '' : `/${d}`);
}

function marksText({ dynamic, ornaments = [], articulations = [] }: Item): string {
  const names = [
    ...(dynamic ? [dynamic] : []),
    ...ornaments.map((ornament) => ORNAMENT_NAMES[ornament][0]),
    ...articulations.map((articulation) => ARTICULATION_NAMES[articulation][0]),
  ];
  return names.map((name) => (name === 'staccato' ? '.' : `!${name}!`)).join('');
}

function itemText(speller: Speller, item: Item, { meter }: Bar): string {
  const { notes, graces = [] } = item;
  const before =
    (graces.length > 0 ? `{${graces.map((pitch) => pitchText(speller, pitch)).join('')}}` : '') + marksText(item);
  const allTied = notes.every(({ tied }) => tied);
  const heads = notes.map(({ pitch, tied }) => pitchText(speller, pitch) + (tied && !allTied ? '-' : ''));
  speller.tied = notes.filter(({ tied }) => tied).map(({ pitch }) => lettersOf(speller.staff, pitch));
  if (item.gap) return `x${lengthText(item)}`;
  if (heads.length === 0) {
    const isWholeBar = !item.value && item.onset.n === 0n && meter && item.duration.equals(barCapacity(meter));
    return before + (isWholeBar ? 'Z' : `z${lengthText(item)}`);
  }
  return `${before}${heads.length > 1 ? `[${heads.join('')}]` : heads[0]}${lengthText(item)}${allTied ? '-' : ''}`;
}

function withGaps(events: readonly ScoreEvent[], length: Fraction): Item[] {
  const gap = (onset: Fraction, end: Fraction): Item[] =>
    onset.lt(end) ? [{ onset, duration: end.sub(onset), notes: [], gap: true }] : [];
  let time = ZERO;
  const items = events.flatMap((event) => {
    const before = gap(time, event.onset);
    time = event.onset.add(event.duration);
    return [...before, event];
  });
  return [...items, ...gap(time, length)];
}

const tupletsOf = (item: Item | undefined): readonly Tuplet[] => item?.value?.tuplets ?? [];
const ratiosText = (tuplets: readonly Tuplet[]): string =>
  tuplets.map(({ actual, normal }) => `${actual}:${normal}`).join();

/** How many items from `first` share one bracket at a depth: until it holds `actual` equal figures, or they stop. */
function tupletSize(items: readonly Item[], first: number, depth: number, limit: number): number {
  const shared = tupletsOf(items[first]).slice(0, depth + 1);
  const scale = shared.reduce(
    (ratio, { actual, normal }) => ratio.mul(actual, normal),
    new Fraction(1, shared[depth]?.actual),
  );
  let [size, time] = [0, ZERO];
  while (size < limit && ratiosText(tupletsOf(items[first + size]).slice(0, depth + 1)) === ratiosText(shared)) {
    time = time.add(items[first + size++]?.duration ?? ZERO);
    if (size > 1 && noteValueOf(time.mul(scale))?.dots === 0) break;
  }
  return size;
}

/** The `(p:q:r` signs to write before each item. */
function tupletSigns(items: readonly Item[]): string[] {
  const ends: number[] = [];
  return items.map((item, index) =>
    tupletsOf(item)
      .map(({ actual, normal }, depth) => {
        if (index < (ends[depth] ?? 0)) return '';
        const size = tupletSize(items, index, depth, (ends[depth - 1] ?? items.length) - index);
        ends[depth] = index + size;
        return actual === 3 && normal === 2 && size === 3 ? '(3' : `(${actual}:${normal}:${size}`;
      })
      .join(''),
  );
}

/** Notes are beamed, by leaving out the space, within a beat. */
function beatStarts(meter: Meter | undefined): Set<string> {
  let time = ZERO;
  return new Set(
    beatsOf(meter ?? '4/4').map((beat) => {
      time = time.add(beat);
      return time.toFraction();
    }),
  );
}

function layerText(speller: Speller, items: readonly Item[], bar: Bar): string {
  const [signs, beats] = [tupletSigns(items), beatStarts(bar.meter)];
  const isLong = (item: Item | undefined): boolean => item !== undefined && writtenLength(item).gte(0.25);
  const texts = items.map((item, index) => {
    const apart = signs[index] || beats.has(item.onset.toFraction()) || isLong(item) || isLong(items[index - 1]);
    return (apart && index > 0 ? ' ' : '') + signs[index] + itemText(speller, item, bar);
  });
  return texts.join('');
}

/** The notes of one bar, its voices laid over each other with `&`. `tiedIn` are the letters tied into it. */
export function notesText(bar: Bar, staff: PartBar, tiedIn: readonly Pitch[]): string {
  const accidentals = new Map<string, number>();
  const layers = staff.voices.map(({ events, clef }, index) => {
    // Whether accidentals reach into the next layer is not settled either, so there they are written again.
    for (const scope of accidentals.keys()) accidentals.set(scope, Number.NaN);
    const notes = layerText({ staff, accidentals, tied: tiedIn }, withGaps(events, bar.duration), bar) || 'x0';
    return clef && index > 0 ? `[K:${clefText(clef)}] ${notes}` : notes;
  });
  return layers.join(' & ');
}
