import type Fraction from 'fraction.js';
import type { Score } from '../score/model';
import type { TimedBar } from '../score/notes';
import { DEFAULT_TEMPO, secondsOf } from '../time/tempo';

/** A steady pace from one moment of a performance on. Times are in whole notes, and need not be exact here. */
export interface Pace {
  readonly time: number;
  readonly seconds: number;
  readonly secondsPerWhole: number;
}

const FERMATA_STRETCH = 2;

/** The spans of a bar that some part holds with a fermata, in order and not overlapping. */
function heldSpans({ parts }: Score, bar: number): [from: Fraction, to: Fraction][] {
  const held = parts
    .flatMap((part) => part.bars[bar]?.voices ?? [])
    .flatMap(({ events }) => events.filter(({ articulations }) => articulations?.includes('fermata')))
    .sort((a, b) => a.onset.compare(b.onset));
  const spans: [Fraction, Fraction][] = [];
  for (const { onset, duration } of held) {
    const [end, last] = [onset.add(duration), spans.at(-1)];
    if (!last || onset.gt(last[1])) spans.push([onset, end]);
    else if (end.gt(last[1])) last[1] = end;
  }
  return spans;
}

/** Every change of pace. A fermata slows the clock, so that all the parts wait and no note leaves its beat. */
export function pacesOf(score: Score, played: readonly TimedBar[]): Pace[] {
  const paces: Pace[] = [];
  const change = (time: number, secondsPerWhole: number): void => {
    if (paces.at(-1)?.time === time) paces.pop();
    if (paces.at(-1)?.secondsPerWhole === secondsPerWhole) return;
    paces.push({ time, seconds: secondsAt(paces, time), secondsPerWhole });
  };
  for (const { bar, onset } of played) {
    const steady = secondsOf(1, score.bars[bar]?.tempo ?? DEFAULT_TEMPO);
    change(onset.valueOf(), steady);
    for (const [from, to] of heldSpans(score, bar)) {
      change(onset.add(from).valueOf(), steady * FERMATA_STRETCH);
      change(onset.add(to).valueOf(), steady);
    }
  }
  return paces;
}

export function paceAt(paces: readonly Pace[], time: number): Pace {
  let [low, high] = [0, paces.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((paces[middle]?.time ?? 0) <= time) low = middle;
    else high = middle - 1;
  }
  return paces[low] ?? { time: 0, seconds: 0, secondsPerWhole: 0 };
}

export function secondsAt(paces: readonly Pace[], time: number): number {
  const pace = paceAt(paces, time);
  return pace.seconds + (time - pace.time) * pace.secondsPerWhole;
}

/** When a performance ends, in whole notes. */
export function endOf({ bars }: Score, played: readonly TimedBar[]): number {
  const last = played.at(-1);
  return last ? last.onset.add(bars[last.bar]?.duration ?? 0).valueOf() : 0;
}
