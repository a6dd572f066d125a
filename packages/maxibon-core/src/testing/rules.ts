import fc, { type Arbitrary } from 'fast-check';

/** The starting stock, and what each developer consumes. */
export interface Case {
  readonly initial: number;
  readonly amounts: readonly number[];
}

export interface Rule {
  readonly id: string;
  readonly statement: string;
  /** The parts of the result that it compares. A rule applies only if the solution reports one of them. */
  readonly looksAt: readonly Part[];
  /** They keep clear of later rules, so that a failure blames the right one. */
  readonly cases: Arbitrary<Case>;
}

export type Part = 'stock' | 'unserved' | 'orders';

const between = (min: number, max: number): Arbitrary<number> => fc.integer({ min, max });

/** One visit that takes something and leaves `left`, or wants that much too many if it is negative. */
const leaving = (left: Arbitrary<number>): Arbitrary<Case> =>
  fc.tuple(left, between(1, 12)).map(([rest, taken]) => ({
    initial: Math.max(2, rest + taken),
    amounts: [Math.max(2, rest + taken) - rest],
  }));

const visits = (initial: Arbitrary<number>, amount: Arbitrary<number>): Arbitrary<Case> =>
  fc.record({ initial, amounts: fc.array(amount, { maxLength: 12 }) });

export const RULES: readonly Rule[] = [
  {
    id: 'takes',
    statement: 'A developer takes what they consume, and a freezer that is not low is left alone.',
    looksAt: ['stock', 'orders'],
    cases: leaving(between(3, 15)),
  },
  {
    id: 'threshold',
    statement: 'Only fewer than 2 causes an order: a visit that leaves exactly 2 causes none.',
    looksAt: ['stock', 'orders'],
    cases: leaving(fc.constant(2)),
  },
  {
    id: 'fills',
    statement:
      'A visit that leaves fewer than 2 causes an order, which fills the freezer up to 10 rather than adding 10.',
    looksAt: ['stock'],
    cases: leaving(between(0, 1)),
  },
  {
    id: 'after-each-visit',
    statement: 'The stock is checked after every visit, so the next developer finds the freezer refilled.',
    looksAt: ['stock'],
    cases: visits(between(2, 10), between(0, 2)),
  },
  {
    id: 'reports-orders',
    statement: 'Every order is reported, with who caused it, the stock before it and its quantity.',
    looksAt: ['orders'],
    cases: visits(between(2, 10), between(0, 2)),
  },
  {
    id: 'never-negative',
    statement: 'Someone who wants more than there is takes what is there: the stock never goes below 0.',
    looksAt: ['stock', 'orders', 'unserved'],
    cases: leaving(between(1, 5).map((missing) => -missing)),
  },
  {
    id: 'reports-unserved',
    statement: 'What was wanted and not there is added up as unserved.',
    looksAt: ['unserved'],
    cases: visits(between(2, 10), between(0, 12)),
  },
  {
    id: 'any-visits',
    statement:
      'The rules hold for any list and any starting stock. Only a visit causes an order, even one that takes 0.',
    looksAt: ['stock', 'orders', 'unserved'],
    cases: visits(between(0, 30), between(0, 12)),
  },
];
