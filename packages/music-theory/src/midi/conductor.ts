import Fraction from 'fraction.js';
import { pacesOf } from '../performance/clock';
import type { Bar, PartBar, Score } from '../score/model';
import type { TimedBar } from '../score/notes';
import { barCapacity, beatsOf, type Meter } from '../time/meter';
import { bigEndian, META, type MidiEvent, metaEvent, nameEvents } from './file';

const MAX_MICROSECONDS = 0xffffff;
const CLOCKS_PER_WHOLE = 96;
const THIRTY_SECONDS_PER_QUARTER = 8;

/** A bar that does not match its meter gets one of its own, or a sequencer would put every later bar line astray. */
function actualMeter({ meter, duration }: Bar): Meter | undefined {
  if (!meter || duration.n === 0n || duration.equals(barCapacity(meter))) return meter;
  const unit = Number(new Fraction(meter.unit).lcm(duration.d).n);
  return { count: duration.mul(unit).valueOf(), unit };
}

function meterBytes(meter: Meter | undefined): number[] | undefined {
  if (!meter || meter.count > 0xff || !Number.isInteger(Math.log2(meter.unit))) return undefined;
  const clocks = Math.round(CLOCKS_PER_WHOLE * (beatsOf(meter)[0]?.valueOf() ?? 0));
  return [meter.count, Math.log2(meter.unit), Math.max(1, Math.min(0xff, clocks)), THIRTY_SECONDS_PER_QUARTER];
}

/** The key as it sounds. MIDI knows only major and minor, with up to seven sharps or flats. */
function keyBytes(bar: PartBar | undefined): number[] | undefined {
  if (!bar) return undefined;
  const { steps = 0, semitones = 0 } = bar.transposition ?? {};
  const fifths = bar.key.fifths + 7 * semitones - 12 * steps;
  const playable = Math.abs(fifths) <= 7 ? fifths : fifths - 12 * Math.round(fifths / 12);
  return [playable & 0xff, Number(bar.key.mode === 'minor')];
}

/** The first track: title, tempos, meters and keys. */
export function conductorTrack(
  score: Score,
  played: readonly TimedBar[],
  tickOf: (time: number) => number,
): MidiEvent[] {
  const changes = (type: number, bytesOf: (bar: number) => number[] | undefined): MidiEvent[] => {
    let last = '';
    return played.flatMap(({ bar, onset }) => {
      const bytes = bytesOf(bar);
      if (!bytes || String(bytes) === last) return [];
      last = String(bytes);
      return metaEvent(tickOf(onset.valueOf()), type, bytes);
    });
  };
  const tempos = pacesOf(score, played).map(({ time, secondsPerWhole }) => {
    const microseconds = Math.max(1, Math.min(MAX_MICROSECONDS, Math.round(250_000 * secondsPerWhole)));
    return metaEvent(tickOf(time), META.tempo, bigEndian(microseconds, 3));
  });
  return [
    ...nameEvents(score.title),
    ...changes(META.meter, (bar) => meterBytes(score.bars[bar] && actualMeter(score.bars[bar]))),
    ...changes(META.key, (bar) => keyBytes(score.parts[0]?.bars[bar])),
    ...tempos,
  ];
}
