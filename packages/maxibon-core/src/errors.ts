export interface MaxibonErrorValues {
  /** `field` is a path such as `developers[2].consumes`. */
  'bad-amount': { readonly field: string; readonly value: unknown };
  'bad-argument': { readonly field: string; readonly expected: string };
  'never-settles': { readonly threshold: number; readonly target: number };
  'demand-too-large': { readonly limit: number };
  'no-cheapest-policy': { readonly free: 'holding' | 'shortage' };
  'plan-too-large': { readonly levels: number; readonly limit: number };
  'supplier-failed': { readonly by: string; readonly quantity: number; readonly cause: unknown };
  'notifier-failed': { readonly by: string; readonly cause: unknown };
}

export type MaxibonErrorCode = keyof MaxibonErrorValues;

const show = (value: unknown): string => (typeof value === 'number' ? String(value) : `of type ${typeof value}`);
const because = (cause: unknown): string => (cause instanceof Error ? `: ${cause.message}` : '');

const MESSAGES: { readonly [Code in MaxibonErrorCode]: (values: MaxibonErrorValues[Code]) => string } = {
  'bad-amount': ({ field, value }) => `${field} must be a whole number, 0 or more, but is ${show(value)}`,
  'bad-argument': ({ field, expected }) => `${field} must be ${expected}`,
  'never-settles': ({ threshold, target }) =>
    `a freezer filled to ${target} is still below the threshold of ${threshold}, so it would never stop ordering`,
  'demand-too-large': ({ limit }) => `planning takes a demand of at most ${limit} per visit`,
  'no-cheapest-policy': ({ free }) => `while ${free} costs nothing, there is always a policy as cheap or cheaper`,
  'plan-too-large': ({ levels, limit }) =>
    `the plan spans ${levels} stock levels or more, and the limit for this demand is ${limit}; count in larger units`,
  'supplier-failed': ({ by, quantity, cause }) => `the supplier failed ${by}'s order of ${quantity}${because(cause)}`,
  'notifier-failed': ({ by, cause }) => `the notifier failed to announce ${by}'s order${because(cause)}`,
};

export class MaxibonError<Code extends MaxibonErrorCode = MaxibonErrorCode> extends Error {
  override readonly name = 'MaxibonError';

  constructor(
    readonly code: Code,
    readonly values: MaxibonErrorValues[Code],
  ) {
    super(MESSAGES[code](values));
  }
}
