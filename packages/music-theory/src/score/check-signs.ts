import { type MusicWarning, warning } from '../warnings';
import type { Bar } from './model';
import { findRepeats } from './repeats';

function checkEndings(bars: readonly Bar[], played: ReadonlySet<number>): MusicWarning[] {
  return findRepeats(bars, () => {}).flatMap(({ endings, passes }): MusicWarning[] => {
    const bar = endings[0]?.first;
    const numbers = new Set(endings.flatMap((ending) => ending.numbers));
    // The last pass may go on to the music after a lone bracket.
    const due = Array.from({ length: endings.length > 1 ? passes : passes - 1 }, (_, index) => index + 1);
    const pass = bar === undefined ? undefined : due.find((number) => !numbers.has(number));
    const unreached = endings
      .filter(({ first }) => !played.has(first))
      .map((ending) => warning('ending-not-reached', { numbers: ending.numbers.join(',') }, { bar: ending.first }));
    return pass === undefined ? unreached : [warning('ending-missing', { pass }, { bar }), ...unreached];
  });
}

function checkUnusedSigns(bars: readonly Bar[]): MusicWarning[] {
  const hasJump = bars.some(({ jump }) => jump);
  const hasDalSegno = bars.some(({ jump }) => jump?.to === 'segno');
  const lastBar = bars.length - 1;
  return bars.flatMap(({ segno, toCoda, fine }, bar) => [
    ...(segno && !hasDalSegno ? [warning('sign-unused', { sign: 'segno' }, { bar })] : []),
    ...(toCoda && !hasJump ? [warning('sign-unused', { sign: 'to-coda' }, { bar })] : []),
    ...(fine && !hasJump && bar < lastBar ? [warning('sign-unused', { sign: 'fine' }, { bar })] : []),
  ]);
}

function checkUnplayed(bars: readonly Bar[], played: ReadonlySet<number>): MusicWarning[] {
  const isLost = (bar: number): boolean => bar >= 0 && bar < bars.length && !played.has(bar) && !bars[bar]?.ending;
  return bars.flatMap((_, bar) => {
    if (!isLost(bar) || isLost(bar - 1)) return [];
    let count = 1;
    while (isLost(bar + count)) count++;
    return warning('bars-not-played', { count }, { bar });
  });
}

/** The signs and bars that a playing order makes no use of. */
export function checkSigns(bars: readonly Bar[], order: readonly number[]): MusicWarning[] {
  const played = new Set(order);
  return [...checkEndings(bars, played), ...checkUnusedSigns(bars), ...checkUnplayed(bars, played)];
}
