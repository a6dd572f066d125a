import Fraction from 'fraction.js';
import { type Formula, ungrouped } from '../../formula/tree';
import { exactly, isKnown, multiply, rationalOf, subtract, type Value } from '../values/arithmetic';
import { evaluate } from '../values/compile';
import { decimalPlaces } from '../values/decimal';

const MIN_PLACES = 2;
const HALF = new Fraction(1, 2);

/** The places of a decimal that is long enough to count as a rounding, or `undefined` for anything else. */
export function roundedPlaces(formula: Formula): number | undefined {
  const bare = ungrouped(formula);
  if (bare.type === 'signed') return roundedPlaces(bare.inner);
  const places = bare.type === 'number' ? decimalPlaces(bare.digits) : 0;
  return places >= MIN_PLACES ? places : undefined;
}

/** Whether `typed` is a decimal that comes from rounding or cutting `value`. */
export function isRoundingOf(typed: Formula, value: Value): boolean {
  const places = roundedPlaces(typed);
  if (places === undefined || !isKnown(value)) return false;
  const rational = rationalOf(value);
  // What was dropped, in units of the last place and away from zero: cutting drops up to 1, rounding adds up to 1/2.
  const scale = exactly(new Fraction((value.near < 0 ? -1n : 1n) * 10n ** BigInt(places)));
  const { near, error, exact } = multiply(subtract(rational ? exactly(rational) : value, evaluate(typed)), scale);
  return exact ? exact.gte(HALF.neg()) && exact.lt(1) : near + error >= -0.5 && near - error < 1;
}
