import { badArgument } from '../errors';
import { diatonicIndex, midiOf, type Pitch, spellAt, toPitch } from './pitch';

/** A distance on the staff and in sound; both are negative going down. A major third is 2 steps and 4 semitones. */
export interface Interval {
  readonly steps: number;
  readonly semitones: number;
}

const majorSemitones = (steps: number): number => midiOf({ ...spellAt(steps, 0), alter: 0 }) - 12;
const isPerfect = (steps: number): boolean => [0, 3, 4].includes(steps % 7);

/** Semitones more than the major or perfect interval, or NaN for a quality that the interval cannot have. */
function excessOf(quality: string, perfect: boolean): number {
  if (quality.startsWith('A')) return quality.length;
  if (quality.startsWith('d')) return -quality.length - (perfect ? 0 : 1);
  if (perfect !== (quality === 'P')) return Number.NaN;
  return quality === 'm' ? -1 : 0;
}

/**
 * Reads a quality (`P`, `M`, `m`, `A`, `d`) and a number, with `-` in front to go down.
 * @example parseInterval('-m3'); // { steps: -2, semitones: -3 }
 */
export function parseInterval(text: string): Interval {
  const [, down, quality = '', number] = /^(-)?([PMm]|A+|d+)([1-9]\d?)$/.exec(String(text)) ?? [];
  const steps = Number(number) - 1;
  const semitones = number ? majorSemitones(steps) + excessOf(quality, isPerfect(steps)) : Number.NaN;
  if (Number.isNaN(semitones)) throw badArgument('interval', 'a name such as M3, P5 or -m2', text);
  return down ? invert({ steps, semitones }) : { steps, semitones };
}

function toInterval(interval: Interval | string): Interval {
  if (typeof interval === 'string') return parseInterval(interval);
  if (!Number.isInteger(interval?.steps + interval?.semitones)) {
    throw badArgument('interval', 'a name or { steps, semitones }', interval);
  }
  return interval;
}

/** The same distance in the other direction. */
export function invert({ steps, semitones }: Interval): Interval {
  return { steps: 0 - steps, semitones: 0 - semitones };
}

/** The usual spelling of a number of semitones. */
export function intervalOfSemitones(semitones: number): Interval {
  return { steps: Math.round((semitones * 7) / 12) + 0, semitones };
}

/**
 * The short name of an interval.
 * @example formatInterval({ steps: 3, semitones: 6 }); // 'A4'
 */
export function formatInterval(interval: Interval): string {
  const { steps, semitones } = toInterval(interval);
  if (steps < 0 || (steps === 0 && semitones < 0)) return `-${formatInterval(invert(interval))}`;
  const excess = semitones - majorSemitones(steps);
  const perfect = isPerfect(steps);
  if (excess > 0) return `${'A'.repeat(excess)}${steps + 1}`;
  if (excess === 0) return `${perfect ? 'P' : 'M'}${steps + 1}`;
  return `${'d'.repeat(perfect ? -excess : -excess - 1) || 'm'}${steps + 1}`;
}

/**
 * The interval from one pitch to another.
 * @example formatInterval(intervalBetween('C4', 'Eb4')); // 'm3'
 */
export function intervalBetween(from: Pitch | string, to: Pitch | string): Interval {
  return { steps: diatonicIndex(toPitch(to)) - diatonicIndex(toPitch(from)), semitones: midiOf(to) - midiOf(from) };
}

/**
 * Moves a pitch by an interval, and spells the result as the interval asks.
 * @example formatPitch(transpose('E4', 'M3')); // 'G#4'
 */
export function transpose(pitch: Pitch | string, interval: Interval | string): Pitch {
  const { steps, semitones } = toInterval(interval);
  return spellAt(diatonicIndex(toPitch(pitch)) + steps, midiOf(pitch) + semitones);
}
