import type { AnswerKind } from '../types';

const THOUSANDS = /(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![\d.,])/g;
const SHORT_SCIENTIFIC = /(?<![\d.,])(\d+)(e[+-]\d+)/gi;

/**
 * A few lines are too common to refuse, yet may be meant another way: `1,250` as thousands, `5e-1` as a half, and
 * `1,2 y 3` as three roots. This spells the other meaning, so that a right answer never costs a life.
 */
export function secondReading(typed: string, kind: AnswerKind): string {
  if (kind === 'set' && !typed.includes(';') && /\d,\d/.test(typed)) return typed.replace(/(?<=\d),(?=\d)/g, ', ');
  const scientific = typed.replace(SHORT_SCIENTIFIC, '$1.0$2');
  return kind === 'number' || kind === 'limit' ? scientific.replace(THOUSANDS, '$1$2') : scientific;
}
