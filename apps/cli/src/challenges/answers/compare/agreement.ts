import { differ, isKnown, isUndefined, mayBeZero, type RealFunction, subtract, type Value } from '../values/arithmetic';
import type { Sample, Sampled } from './samples';

/** `narrower` is the same wherever it is defined, but is undefined on part of the solution's domain. */
export type Agreement = 'same' | 'narrower' | 'different';

interface Pair {
  readonly given: Value;
  readonly wanted: Value;
}

interface Point extends Pair {
  readonly x: number;
}

/** A match counts only if it is sharp enough to have shown a difference of this relative size. */
const SHARPNESS = 1e-7;
const SHARPNESS_AT_ZERO = 1e-12;
/** How much more rounding noise than the solution's own an equivalent form may have. */
const NOISE_ALLOWANCE = 1000;
/** Far out, an equivalent form may overflow or cancel, so not every match can be sharp. */
const SHARP_SHARE = 1 / 4;
const BISECTIONS = 6;

function isSharp({ given, wanted }: Pair): boolean {
  const allowed = mayBeZero(wanted) ? SHARPNESS_AT_ZERO : SHARPNESS * Math.abs(wanted.near);
  return given.error <= allowed + NOISE_ALLOWANCE * wanted.error;
}

/** Whether the function may have a pole or a hole between two points. It is evaluated on the whole range at once. */
function mayBreak(at: RealFunction, from: number, to: number, bisections = BISECTIONS): boolean {
  const middle = (from + to) / 2;
  if (isKnown(at({ near: middle, error: (to - from) / 2 }))) return false;
  return bisections === 0 || mayBreak(at, from, middle, bisections - 1) || mayBreak(at, middle, to, bisections - 1);
}

/** The rise from each point to the next. Across a break in the solution, the constant of integration may change. */
function rises(points: readonly Point[], solution: RealFunction): Pair[] {
  const found: Pair[] = [];
  for (const [index, to] of points.entries()) {
    const from = points[index - 1];
    if (!from) continue;
    const rise = { given: subtract(to.given, from.given), wanted: subtract(to.wanted, from.wanted) };
    if (!differ(rise.given, rise.wanted)) found.push(rise);
    else if (!mayBreak(solution, from.x, to.x)) return [rise];
  }
  return found;
}

/** Compares a function with the solution on the solution's domain, as it is or up to a constant. */
export function agreementOf(answer: RealFunction, solution: Sampled, upToConstant: boolean): Agreement {
  const pointsAt = (samples: readonly Sample[]): Point[] =>
    samples.map(({ x, y }) => ({ x: x.near, given: answer(x), wanted: y }));
  const pairsOf = (points: readonly Point[]): Pair[] => {
    const known = points.filter(({ given }) => isKnown(given));
    return upToConstant ? rises(known, solution.at) : known;
  };
  const conflicts = (pairs: readonly Pair[]): boolean => pairs.some(({ given, wanted }) => differ(given, wanted));

  const points = pointsAt(solution.floats);
  const floats = pairsOf(points);
  if (conflicts(floats)) return 'different';
  const fractions = pairsOf(pointsAt(solution.fractions));
  if (conflicts(fractions)) return 'different';

  const defined = points.filter(({ given }) => !isUndefined(given)).length;
  const isProved =
    floats.filter(isSharp).length > defined * SHARP_SHARE || fractions.filter(({ given }) => given.exact).length >= 2;
  if (!isProved) return 'different';
  return defined === points.length ? 'same' : 'narrower';
}
