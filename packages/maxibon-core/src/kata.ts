import { checkAmount, insist, isObject } from './checks';
import { DEFAULTS, type Policy, restockingOf } from './policy';
import { type Developer, type Order, orderFor, type Visit, visitOf } from './visit';

export interface KataResult {
  /** The final stock. */
  readonly stock: number;
  /** `visit` is the index of the visit that caused the order. */
  readonly orders: readonly (Order & { readonly visit: number })[];
  readonly visits: readonly Visit[];
  /** The Maxibons that were wanted and not there, in all. */
  readonly unserved: number;
}

/**
 * The kata: the developers visit the freezer in turn, and it is restocked after any visit that leaves it low.
 *
 * @example runKata([{ name: 'Alice', consumes: 3 }, { name: 'Bob', consumes: 2 }], 5).stock // 10
 */
export function runKata(
  developers: Iterable<Developer>,
  initial: number = DEFAULTS.initial,
  policy: Policy = {},
): KataResult {
  insist(isObject(developers) && Symbol.iterator in developers, 'developers', 'an array or another iterable');
  const restocking = restockingOf(policy);
  const orders: KataResult['orders'][number][] = [];
  const visits: Visit[] = [];
  let stock = checkAmount(initial, 'initial');
  let unserved = 0;
  for (const developer of developers) {
    const visit = visitOf(developer, stock, restocking, visits.length);
    const order = orderFor(visit.name, visit.left, restocking);
    if (order) orders.push({ visit: visits.length, ...order });
    visits.push(visit);
    stock = visit.left + (order?.quantity ?? 0);
    unserved += visit.unserved;
  }
  return { stock, orders, visits, unserved };
}
