import { refuse } from './check';

/** A number means the same as its text: `42` and `'42'` are one seed. */
export type Seed = number | string;

/** The four words of an sfc32 generator. It uses only 32-bit arithmetic, which every platform does alike. */
export type Dice = Int32Array;

/** How many different values one draw has. */
export const WORD = 2 ** 32;
const STIRRING_ROUNDS = 12;

/** 32 random bits, as a signed integer. */
function draw(dice: Dice): number {
  const b = dice[1] ?? 0;
  const c = dice[2] ?? 0;
  const counter = dice[3] ?? 0;
  const word = ((dice[0] ?? 0) + b + counter) | 0;
  dice[0] = b ^ (b >>> 9);
  dice[1] = c + (c << 3);
  dice[2] = ((c << 21) | (c >>> 11)) + word;
  dice[3] = counter + 1;
  return word;
}

function stir(dice: Dice): void {
  for (let round = 0; round < STIRRING_ROUNDS; round++) draw(dice);
}

/** Each `purpose` has a stream of its own, so that one seed can serve several. */
export function createDice(seed: Seed, purpose = ''): Dice {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) refuse('seed', 'a text or a finite number', seed);
  const dice = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);
  // Keyboards differ in how they write an accented letter.
  const text = `${purpose}${seed}`.normalize('NFC');
  for (let at = 0; at < text.length; at++) {
    dice[0] = (dice[0] ?? 0) ^ text.charCodeAt(at);
    stir(dice);
  }
  stir(dice);
  return dice;
}

/** A whole number from 0 to `count - 1`, for a count from 1 to 2³². Drawing again, not rounding, avoids bias. */
export function roll(dice: Dice, count: number): number {
  if (count === 1) return 0;
  const spareBits = Math.clz32(count - 1);
  for (;;) {
    const drawn = draw(dice) >>> spareBits;
    if (drawn < count) return drawn;
  }
}

/** As `roll`, for a count of up to 4, in one draw. Three is uneven by one part in 2²⁸. */
export function rollFew(dice: Dice, count: number): number {
  return Math.imul(draw(dice) >>> 4, count) >>> 28;
}

export function rollFraction(dice: Dice): number {
  return (draw(dice) >>> 0) / WORD;
}

export function shuffleInPlace<Items extends unknown[] | Int32Array>(dice: Dice, items: Items): Items {
  const slots: { [at: number]: unknown } = items;
  for (let at = items.length - 1; at > 0; at--) {
    const other = roll(dice, at + 1);
    const item = slots[at];
    slots[at] = slots[other];
    slots[other] = item;
  }
  return items;
}
