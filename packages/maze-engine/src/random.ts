import { checkArray, checkShare, checkWhole, refuse } from './check';

/** A number means the same as its text: `42` and `'42'` are one seed. */
export type Seed = number | string;

export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from `min` to `max`, both included, each as likely as any other. */
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A new array with the items in a random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /** True with the given probability. */
  chance(probability: number): boolean;
}

const WORD = 2 ** 32;
const WARM_UP_ROUNDS = 12;

/** The sfc32 generator. It uses only 32-bit arithmetic, which every platform does alike. */
export class Dice {
  private readonly state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  /** Each `purpose` has a stream of its own, so that one seed can serve several. */
  constructor(seed: Seed, purpose = '') {
    if (typeof seed !== 'string' && !Number.isFinite(seed)) refuse('seed', 'a text or a finite number', seed);
    // Keyboards differ in how they write an accented letter.
    const text = `${purpose}${seed}`.normalize('NFC');
    for (let at = 0; at < text.length; at++) {
      this.state[0] = (this.state[0] ?? 0) ^ text.charCodeAt(at);
      this.stir();
    }
    this.stir();
  }

  /** 32 random bits, as a signed integer. */
  word(): number {
    const { state } = this;
    const b = state[1] ?? 0;
    const c = state[2] ?? 0;
    const counter = state[3] ?? 0;
    const word = ((state[0] ?? 0) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    state[3] = counter + 1;
    return word;
  }

  /** A whole number from 0 to `count - 1`, for a count from 1 to 2³². Drawing again, not rounding, avoids bias. */
  below(count: number): number {
    if (count === 1) return 0;
    const spareBits = Math.clz32(count - 1);
    for (;;) {
      const drawn = this.word() >>> spareBits;
      if (drawn < count) return drawn;
    }
  }

  fraction(): number {
    return (this.word() >>> 0) / WORD;
  }

  /** Shuffles in place. */
  shuffle<Items extends { [at: number]: unknown; readonly length: number }>(items: Items): Items {
    const slots: { [at: number]: unknown } = items;
    for (let at = items.length - 1; at > 0; at--) {
      const other = this.below(at + 1);
      const item = slots[at];
      slots[at] = slots[other];
      slots[other] = item;
    }
    return items;
  }

  private stir(): void {
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.word();
  }
}

/**
 * A stream of random values that depends on nothing but its seed. Not for secrets.
 *
 * @example
 * const random = createRandom('cathedral');
 * random.int(1, 6);
 */
export function createRandom(seed: Seed): Random {
  const dice = new Dice(seed);
  return {
    next: () => dice.fraction(),
    int(min: number, max: number): number {
      checkWhole('min', min, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
      checkWhole('max', max, min, Math.min(min + (WORD - 1), Number.MAX_SAFE_INTEGER));
      return min + dice.below(max - min + 1);
    },
    pick<Item>(items: readonly Item[]): Item {
      if (!Array.isArray(items) || items.length === 0) refuse('items', 'an array with an item', items);
      return items[dice.below(items.length)];
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      checkArray('items', items);
      return dice.shuffle([...items]);
    },
    chance(probability: number): boolean {
      checkShare('probability', probability);
      return dice.fraction() < probability;
    },
  };
}
