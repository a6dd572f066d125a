import { checkAmount, checkOptions, insist } from './checks';
import { MaxibonError } from './errors';

/** After a visit that leaves fewer than `threshold` (default 2), fill up to `target` (default 10). */
export interface FillPolicy {
  readonly threshold?: number;
  readonly target?: number;
}

/** `karumi` is the original kata: at 2 or fewer add 10, take a negative appetite as 0, and write to the chat. */
export type Policy = FillPolicy | 'karumi';

/** A policy as the rules use it. */
export interface Restocking {
  readonly threshold: number;
  /** The stock after an order that was placed with `left` in the freezer. */
  refill(left: number): number;
  appetite(consumes: number): number;
  message?(name: string): string;
}

/** The three numbers of the kata. */
export const DEFAULTS = { initial: 10, threshold: 2, target: 10 } as const;

const KARUMI_BATCH = 10;

const KARUMI: Restocking = {
  threshold: 3,
  refill: (left) => left + KARUMI_BATCH,
  appetite: (consumes) => (Number.isInteger(consumes) ? Math.max(0, consumes) : consumes),
  message: (name) => `Hi guys, I'm ${name}. We need more maxibons!`,
};

/** Only a freezer that may owe Maxibons can wait for its stock to fall below zero. */
export function restockingOf(policy: Policy, mayOwe = false): Restocking {
  if (policy === 'karumi') return KARUMI;
  insist(typeof policy === 'object', 'policy', "{ threshold, target } or 'karumi'");
  // A plan from `cheapestPolicy` is a policy too.
  checkOptions(policy, 'policy', ['threshold', 'target', 'cost']);
  const { threshold = DEFAULTS.threshold, target = DEFAULTS.target } = policy;
  if (!(mayOwe && Number.isSafeInteger(threshold))) checkAmount(threshold, 'threshold');
  if (checkAmount(target, 'target') < threshold) throw new MaxibonError('never-settles', { threshold, target });
  return { threshold, refill: () => target, appetite: (consumes) => consumes };
}
