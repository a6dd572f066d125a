import { type Demand, normalized } from './demand';
import { MaxibonError } from './errors';

const MAX_LEVELS = 1_000_000;
/** Levels times possible amounts: about a second's work. */
const MAX_STEPS = 400_000_000;

/** Something that one visit yields on average, by the stock that it finds. A negative stock is what is owed. */
export type PerVisit = (level: number) => number;

/** How the stock falls under one demand. */
export interface Descent {
  readonly mean: number;
  chanceOf(amount: number): number;
  chanceOfAtLeast(amount: number): number;
  /** The stock that a visit leaves. */
  readonly left: PerVisit;
  /** How far below zero a visit would take the stock. */
  readonly short: PerVisit;
  /** The most levels that `untilOrder` takes. */
  readonly maxLevels: number;
  /** The expected sum of `perVisit` until the stock falls below `threshold`, from each level up to `top`. */
  untilOrder(perVisit: PerVisit, threshold: number, top: number): PerVisit;
}

function runningSums(values: readonly number[]): number[] {
  let sum = 0;
  return values.map((value) => {
    sum += value;
    return sum;
  });
}

const sumsFromEnd = (values: readonly number[]): number[] => runningSums(values.toReversed()).reverse();

export function descentOf(demand: Demand): Descent {
  const chances = normalized(demand);
  // Sums alone, without subtraction, keep the smallest of these accurate.
  const tails = sumsFromEnd(chances);
  const lefts = [0, ...runningSums(runningSums(chances))];
  const shorts = sumsFromEnd(tails).slice(1);
  const mean = shorts[0] ?? 0;
  const steps = Int32Array.from([...chances.keys()].filter((amount) => amount > 0 && chances[amount] !== 0));
  const odds = Float64Array.from(steps, (amount) => chances[amount] ?? 0);
  const moves = tails[1] ?? 0;
  // No level has more amounts to fall by than there are levels below it.
  const maxLevels = Math.min(MAX_LEVELS, Math.floor(MAX_STEPS / Math.min(steps.length, Math.sqrt(MAX_STEPS))));

  /** The renewal equation, solved upwards: a level yields its own visits, then whatever the level it falls to yields. */
  function untilOrder(perVisit: PerVisit, threshold: number, top: number): PerVisit {
    const levels = top - threshold + 1;
    if (levels > maxLevels) throw new MaxibonError('plan-too-large', { levels, limit: maxLevels });
    const totals = new Float64Array(levels);
    for (let height = 0, reach = 0; height < levels; height++) {
      if (steps[reach] === height) reach++;
      let total = perVisit(threshold + height);
      for (let step = 0; step < reach; step++) total += (odds[step] ?? 0) * (totals[height - (steps[step] ?? 0)] ?? 0);
      totals[height] = total / moves;
    }
    return (level) => totals[level - threshold] ?? 0;
  }

  return {
    mean,
    maxLevels,
    untilOrder,
    chanceOf: (amount) => chances[amount] ?? 0,
    chanceOfAtLeast: (amount) => tails[amount] ?? 0,
    left: (level) => (level <= 0 ? 0 : (lefts[level] ?? level - mean)),
    short: (level) => (level <= 0 ? mean - level : (shorts[level] ?? 0)),
  };
}
