import { type MusicWarning, warning } from '../warnings';
import { MAX_BARS } from './limits';
import type { Signs } from './model';

/** The bars under one bracket. */
export interface Ending {
  readonly numbers: readonly number[];
  readonly first: number;
  readonly last: number;
}

/** A passage that is played several times: from `first` to `last`, its endings included. */
export interface Repeat {
  readonly first: number;
  readonly last: number;
  readonly passes: number;
  readonly endings: readonly Ending[];
}

const MAX_DEPTH = 16;

export type Warn = (warning: MusicWarning) => void;

function sameNumbers(a: readonly number[], b: readonly number[] | undefined): boolean {
  return a.length === b?.length && a.every((number, index) => number === b[index]);
}

/** Editors often draw a bracket over its first bar only: it then reaches as far as the repeat sign that it needs. */
function endOfShortBracket(bars: readonly Signs[], numbers: readonly number[], drawnLast: number): number {
  for (let index = drawnLast + 1; index < bars.length; index++) {
    const bar = bars[index];
    if (!bar || bar.repeatStart || bar.ending) break;
    if (!bar.repeatEnd) continue;
    const next = bars[index + 1]?.ending;
    return numbers.includes(1) || (next && !next.includes(1)) ? index : drawnLast;
  }
  return drawnLast;
}

/** The brackets that follow one another from `start`, up to one that begins to count again. */
function endingsFrom(bars: readonly Signs[], start: number): Ending[] {
  const endings: Ending[] = [];
  const seen = new Set<number>();
  for (let first = start; ; ) {
    const numbers = bars[first]?.ending;
    if (!numbers?.length || (seen.size > 0 && numbers.every((number) => seen.has(number)))) return endings;
    let last = first;
    while (!bars[last]?.repeatEnd && !bars[last + 1]?.repeatStart && sameNumbers(numbers, bars[last + 1]?.ending))
      last++;
    if (!bars[last]?.repeatEnd) last = endOfShortBracket(bars, numbers, last);
    endings.push({ numbers, first, last });
    for (const number of numbers) seen.add(number);
    first = last + 1;
  }
}

function passesThrough(bars: readonly Signs[], endings: readonly Ending[]): number {
  const times = endings.reduce((most, { last }) => Math.max(most, bars[last]?.repeatEnd ?? 0), 0);
  if (times === 0) return 1;
  const highest = endings.flatMap(({ numbers }) => numbers).reduce((a, b) => Math.max(a, b));
  if (endings.length === 1) return Math.max(times, endings[0]?.numbers.includes(1) ? highest + 1 : highest);
  // `[1 :| [2 :|` has a third pass only if plain music follows to be its ending. Otherwise the last sign is a slip.
  const final = endings.at(-1);
  const after = final && bars[final.last]?.repeatEnd ? bars[final.last + 1] : undefined;
  return after && !after.repeatStart && sameNumbers([highest], final?.numbers) ? highest + 1 : Math.max(highest, 2);
}

/**
 * Pairs the repeat signs, inner repeats first. A closing sign with no opening one goes back to the end of the repeat
 * before it, or to the start.
 */
export function findRepeats(bars: readonly Signs[], warn: Warn): Repeat[] {
  const repeats: Repeat[] = [];
  const open: number[] = [];
  let afterLastRepeat = 0;
  let bracketsFrom = 0;
  for (let index = 0; index < bars.length; index++) {
    const bar = bars[index] ?? {};
    if (bar.repeatStart && open.push(index) > MAX_DEPTH) warn(warning('repeat-not-closed', {}, { bar: open.shift() }));
    const endings = bar.ending && index >= bracketsFrom ? endingsFrom(bars, index) : [];
    if (endings.length === 0 && !bar.repeatEnd) continue;
    const first = open.pop() ?? afterLastRepeat;
    // A last ending may open the next repeat, and then has no bars of its own.
    const final = endings.length > 1 ? endings.at(-1) : undefined;
    const opensNext = final !== undefined && bars[final.first]?.repeatStart;
    const last = opensNext ? final.first - 1 : (endings.at(-1)?.last ?? index);
    const passes = Math.min(endings.length > 0 ? passesThrough(bars, endings) : (bar.repeatEnd ?? 1), MAX_BARS + 1);
    repeats.push({ first, last, passes, endings: opensNext ? endings.slice(0, -1) : endings });
    index = last;
    afterLastRepeat = last + 1;
    if (opensNext) bracketsFrom = final.last + 1;
  }
  for (const bar of open) warn(warning('repeat-not-closed', {}, { bar }));
  return repeats;
}
