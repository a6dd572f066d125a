import type { Bar, Draft } from '../score/model';
import { findRepeats } from '../score/repeats';

/**
 * Collections often run on from a last ending into the next strain without a double bar. Such an ending is taken to
 * be as long as the one before it: these are the bars past that. The bars of one bracket share their `ending`.
 */
export function runOnBars(bars: readonly Bar[]): { from: number; to: number }[] {
  const ranges: { from: number; to: number }[] = [];
  let previousLength = 0;
  for (let first = 0, end = 1; first < bars.length; first = end++) {
    const ending = bars[first]?.ending;
    while (ending && bars[end]?.ending === ending) end++;
    const following = bars[end]?.ending;
    const isLast = ending?.length === 1 && ending[0] !== 1 && (!following || following.includes(1));
    if (isLast && previousLength > 0 && end - first > previousLength && !bars[end - 1]?.barline) {
      ranges.push({ from: first + previousLength, to: end });
    }
    previousLength = ending && bars[end - 1]?.repeatEnd ? end - first : 0;
  }
  return ranges;
}

function startsStrain(bars: readonly Bar[], index: number): boolean {
  const barline = index > 0 ? bars[index - 1]?.barline : undefined;
  return barline === 'final' || (barline === 'double' && bars[index]?.section !== undefined);
}

/** The repeats with no opening sign that would reach back over a `|]`, or a `||` and a `P:`, and where that is. */
export function repeatsAcrossStrains(bars: readonly Bar[]): { first: number; strain: number }[] {
  if (!bars.some((_, index) => startsStrain(bars, index))) return [];
  return findRepeats(bars, () => {}).flatMap(({ first, last, endings, passes }) => {
    if (bars[first]?.repeatStart || passes === 1) return [];
    let strain = (endings[0]?.first ?? last + 1) - 1;
    while (strain > first && !startsStrain(bars, strain)) strain--;
    return strain > first ? { first, strain } : [];
  });
}

/** Makes explicit what ABC leaves unsaid: where a last ending stops, and where a repeat with no opening sign starts. */
export function settleRepeats(bars: readonly Draft<Bar>[]): void {
  for (const { from, to } of runOnBars(bars)) {
    for (const bar of bars.slice(from, to)) delete bar.ending;
  }
  for (const { strain } of repeatsAcrossStrains(bars)) {
    const bar = bars[strain];
    if (bar) bar.repeatStart = true;
  }
}
