import Fraction from 'fraction.js';
import { badArgument } from '../errors';

/** A fraction of a whole note: a `Fraction`, text such as `'3/8'`, or a number such as `0.375`. */
export type Length = Fraction | string | number;

export const ZERO = /* @__PURE__ */ new Fraction(0);

function parse(length: Length): Fraction | undefined {
  if (length instanceof Fraction) return length;
  try {
    return length === undefined || length === null ? undefined : new Fraction(length);
  } catch {
    return undefined;
  }
}

export function toFraction(length: Length): Fraction {
  const fraction = parse(length);
  if (fraction === undefined || fraction.s < 0n) throw badArgument('length', 'a fraction such as 3/8', length);
  return fraction;
}
