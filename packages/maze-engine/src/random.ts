import { checkArray, checkShare, checkWhole, refuse } from './check';
import { createDice, roll, rollFraction, type Seed, shuffleInPlace, WORD } from './dice';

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

/**
 * A stream of random values that depends on nothing but its seed. Not for secrets.
 *
 * @example
 * const random = createRandom('cathedral');
 * random.int(1, 6);
 */
export function createRandom(seed: Seed): Random {
  const dice = createDice(seed);
  return {
    next: () => rollFraction(dice),
    int(min: number, max: number): number {
      checkWhole('min', min, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
      checkWhole('max', max, min, Math.min(min + (WORD - 1), Number.MAX_SAFE_INTEGER));
      return min + roll(dice, max - min + 1);
    },
    pick<Item>(items: readonly Item[]): Item {
      if (!Array.isArray(items) || items.length === 0) refuse('items', 'an array with an item', items);
      return items[roll(dice, items.length)];
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      checkArray('items', items);
      return shuffleInPlace(dice, [...items]);
    },
    chance(probability: number): boolean {
      checkShare('probability', probability);
      return rollFraction(dice) < probability;
    },
  };
}
