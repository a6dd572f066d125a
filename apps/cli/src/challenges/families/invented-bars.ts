import type { Random } from '@laberinto/maze-engine';
import { CLEFS, type Pitch, parseKey, parsePitch } from '@laberinto/music-theory/pitch';
import { beatsOf, durationOf, FIGURES, type Meter, type NoteValue, noteValueOf } from '@laberinto/music-theory/time';
import type { LecternBar } from '../challenge';
import type { Excerpt } from '../family';
import { fraction } from '../notation';
import { type BarEvent, eventsOf, meterToInventIn } from './bars';

/** What an invented bar must have, because the work lacks it. */
export type Feature = 'plain' | 'dot' | 'double-dot' | 'tie' | 'triplet';

interface Written extends NoteValue {
  readonly tied?: true;
}

const TRIPLET = [{ actual: 3, normal: 2 }];

/** The figure that lasts `units` of the meter, halved so many times. */
function figure({ unit }: Meter, units: number, halvings = 0): NoteValue {
  const whole = noteValueOf(fraction(units, unit))?.figure ?? 'quarter';
  return { figure: FIGURES[FIGURES.indexOf(whole) + halvings] ?? whole, dots: 0 };
}

/** Figures that last `units` of the meter in all, one of which has the feature. */
function featureCell(feature: Feature, meter: Meter, units: number): Written[] {
  const part = (halvings: number): NoteValue => figure(meter, units, halvings);
  const cells: Record<Feature, Written[]> = {
    plain: [part(1), part(2), part(2)],
    dot: [{ ...part(1), dots: 1 }, part(2)],
    'double-dot': [{ ...part(1), dots: 2 }, part(3)],
    tie: [{ ...part(1), tied: true }, part(2), part(2)],
    triplet: [1, 2, 3].map(() => ({ ...part(1), tuplets: TRIPLET })),
  };
  return cells[feature];
}

/** Plain figures that last `units` of the meter. Long bars take longer figures, to stay short. */
function filling(random: Random, meter: Meter, units: number): Written[] {
  if (units === 0) return [];
  const taken = units >= 2 && random.chance(meter.count > 4 ? 0.7 : 0.3) ? 2 : 1;
  const [whole, half, quarter] = [figure(meter, taken), figure(meter, taken, 1), figure(meter, taken, 2)];
  const splits = [[whole], [whole], [half, half], ...(meter.unit <= 4 ? [[{ ...half, dots: 1 }, quarter]] : [])];
  return [
    ...(taken === 1 && meter.count <= 4 ? random.pick(splits) : [whole]),
    ...filling(random, meter, units - taken),
  ];
}

function rhythmWith(random: Random, feature: Feature, meter: Meter): Written[] {
  const units = meter.count >= 2 && (meter.unit >= 8 || random.chance(0.5)) ? 2 : 1;
  const starts = [0];
  for (const beat of beatsOf(meter)) starts.push((starts.at(-1) ?? 0) + beat.mul(meter.unit).valueOf());
  const start = random.pick(starts.filter((each) => each + units <= meter.count));
  return [
    ...filling(random, meter, start),
    ...featureCell(feature, meter, units),
    ...filling(random, meter, meter.count - start - units),
  ];
}

/** A full bar in the meter, key and clef of the work's own, and on its notes. */
export function inventBar(random: Random, feature: Feature, excerpt: Excerpt): LecternBar {
  const meter = meterToInventIn(excerpt);
  const own = eventsOf(excerpt).flatMap(({ notes }) => notes.map(({ pitch }) => pitch));
  const staff = own.length > 0 ? excerpt.score.parts[0]?.bars[excerpt.index] : undefined;
  const pitches: readonly Pitch[] = staff ? own : ['G4', 'A4', 'B4', 'C5'].map((name) => parsePitch(name));
  const events: BarEvent[] = [];
  for (const { tied, ...value } of rhythmWith(random, feature, meter)) {
    const last = events.at(-1);
    const pitch = last?.notes.find((note) => note.tied)?.pitch ?? random.pick(pitches);
    const onset = last ? last.onset.add(last.duration) : fraction(0);
    events.push({ onset, duration: durationOf(value), value, notes: [{ pitch, ...(tied && { tied }) }] });
  }
  return {
    meter,
    key: staff?.key ?? parseKey('C'),
    clef: staff?.clef ?? CLEFS.treble,
    transposition: staff?.transposition,
    events,
  };
}
