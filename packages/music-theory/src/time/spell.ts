import { badArgument } from '../errors';
import { durationOf, FIGURES, type NoteValue, type Tuplet } from './figures';
import { type Length, toFraction } from './length';

const MAX_WHOLE_NOTES = 10_000;

/** The tuplet that takes the odd factor out of a denominator: 3 in the time of 2, 5 or 7 in the time of 4… */
function tupletsFor(denominator: bigint): Tuplet[] {
  const actual = Number(denominator / (denominator & -denominator));
  return actual === 1 ? [] : [{ actual, normal: 2 ** Math.floor(Math.log2(actual)) }];
}

/**
 * The figures that, tied, last a length, longest first; `undefined` if it would take one shorter than a 128th.
 * @example spellDuration('5/8'); // [{ figure: 'half', dots: 0 }, { figure: 'eighth', dots: 0 }]
 */
export function spellDuration(length: Length, { maxDots = 2 }: { maxDots?: number } = {}): NoteValue[] | undefined {
  let left = toFraction(length);
  if (left.gt(MAX_WHOLE_NOTES)) throw badArgument('length', `at most ${MAX_WHOLE_NOTES}`, left.toFraction());
  const tuplets = tupletsFor(left.d);
  const values: NoteValue[] = [];
  for (const figure of FIGURES) {
    let value: NoteValue = { figure, dots: 0, ...(tuplets.length > 0 && { tuplets }) };
    const plain = durationOf(value);
    for (; left.gte(plain.mul(2)); left = left.sub(plain)) values.push(value);
    if (left.lt(plain)) continue;
    while (value.dots < maxDots && left.gte(durationOf({ ...value, dots: value.dots + 1 }))) {
      value = { ...value, dots: value.dots + 1 };
    }
    values.push(value);
    left = left.sub(durationOf(value));
  }
  return left.n === 0n ? values : undefined;
}
