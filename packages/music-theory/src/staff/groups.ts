import Fraction from 'fraction.js';
import type { Bar } from '../score/model';
import { durationOf } from '../time/figures';
import { ZERO } from '../time/length';
import { barCapacity, beatsOf } from '../time/meter';
import { flagsOf, type Item } from './items';

const MAX_COUNT = 32;

/** The times in a bar at which a new beam starts. Past the last of them, one starts at each quarter note. */
function beamStarts(bar: Bar, previous: Bar | undefined): Fraction[] {
  const { meter = { count: 4, unit: 4 }, duration } = bar;
  if (meter.count > MAX_COUNT) return [];
  const capacity = barCapacity(meter);
  // A pickup is the end of a bar, so its beats count back from the bar line.
  const isPickup = duration.lt(capacity) && (!previous || previous.duration.lt(capacity));
  const beats = meter.unit >= 8 && meter.count <= 3 ? [capacity] : beatsOf(meter);
  let time = isPickup ? duration.sub(capacity) : ZERO;
  return beats.map((beat) => {
    time = time.add(beat);
    return time;
  });
}

/** The notes of a voice, in the groups that share a beam. Any other note is a group of its own. */
export function beamGroups(items: readonly Item[], bar: Bar, previous: Bar | undefined): Item[][] {
  const starts = beamStarts(bar, previous);
  const beatOf = ({ onset }: Item): number => {
    const beat = starts.findIndex((start) => onset.lt(start));
    return beat >= 0 ? beat : starts.length + Math.floor(4 * onset.valueOf());
  };
  const hasBeam = ({ heads, value }: Item): boolean => heads.length > 0 && flagsOf(value) > 0;
  const groups: Item[][] = [];
  items.forEach((item, index) => {
    const before = items[index - 1];
    if (before && hasBeam(before) && hasBeam(item) && beatOf(before) === beatOf(item)) groups.at(-1)?.push(item);
    else if (item.heads.length > 0) groups.push([item]);
  });
  return groups;
}

/** The number over a tuplet: `3`, or `3x5` for five inside three. Empty outside one. */
export function tupletNumber({ value }: Item): string {
  return value.tuplets?.map(({ actual }) => actual).join('x') ?? '';
}

const isPowerOfTwo = (value: bigint): boolean => (value & (value - 1n)) === 0n;

/** The items under each tuplet bracket. One closes when it holds its number of some plain figure. */
export function tupletGroups(items: readonly Item[]): Item[][] {
  const groups: Item[][] = [];
  let open: { items: Item[]; number: string; total: Fraction; shortest: Fraction } | undefined;
  for (const item of items) {
    const { figure, dots, tuplets } = item.value;
    const number = tupletNumber(item);
    if (open?.number !== number) open = undefined;
    if (number === '') continue;
    open ??= { items: [], number, total: ZERO, shortest: new Fraction(2) };
    if (open.items.push(item) === 1) groups.push(open.items);
    open.total = open.total.add(durationOf({ figure, dots }));
    if (durationOf(figure).lt(open.shortest)) open.shortest = durationOf(figure);
    const unit = open.total.div(tuplets?.at(-1)?.actual ?? 1);
    if (isPowerOfTwo(unit.n) && isPowerOfTwo(unit.d) && unit.gte(open.shortest)) open = undefined;
  }
  return groups;
}
