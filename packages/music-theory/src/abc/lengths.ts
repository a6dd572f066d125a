import Fraction from 'fraction.js';
import { MusicError } from '../errors';
import { type NoteValue, noteValueOf } from '../time/figures';

/** A length in lowest terms, as small integers for arithmetic and as the `Fraction` that goes in the score. */
export interface Span {
  readonly n: number;
  readonly d: number;
  readonly fraction: Fraction;
}

/** Below this, the product of two terms is still exact. */
const MAX_TERM = 2 ** 26;

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** A tune uses few distinct lengths, and `Fraction` is slow: each is made once and shared. */
export class Lengths {
  private readonly byDenominator = new Map<number, Map<number, Span>>();
  private readonly values = new Map<Span, NoteValue | undefined>();
  private commonDenominator = 1;
  readonly zero = this.of(0, 1);

  of(n: number, d: number): Span {
    const known = this.byDenominator.get(d)?.get(n);
    if (known) return known;
    const divisor = gcd(n, d);
    const span = divisor > 1 ? this.of(n / divisor, d / divisor) : this.create(n, d);
    this.byDenominator.set(d, (this.byDenominator.get(d) ?? new Map()).set(n, span));
    return span;
  }

  add(a: Span, b: Span): Span {
    return this.of(a.n * b.d + b.n * a.d, a.d * b.d);
  }

  times(span: Span, n: number, d: number): Span {
    return n === d ? span : this.of(span.n * n, span.d * d);
  }

  figureOf(span: Span): NoteValue | undefined {
    if (!this.values.has(span)) this.values.set(span, noteValueOf(span.fraction));
    return this.values.get(span);
  }

  private create(n: number, d: number): Span {
    this.commonDenominator *= d / gcd(this.commonDenominator, d);
    if (n > MAX_TERM || d > MAX_TERM || !Number.isSafeInteger(this.commonDenominator)) {
      throw new MusicError('length-out-of-range', { limit: MAX_TERM });
    }
    return { n, d, fraction: new Fraction(n, d) };
  }
}

export function longer(a: Span, b: Span): Span {
  return b.n * a.d > a.n * b.d ? b : a;
}
