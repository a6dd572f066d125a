import { isAmount, isObject } from './checks';
import { MaxibonError } from './errors';
import type { Restocking } from './policy';

/** In English, or as the kata writes it. */
export type Developer =
  { readonly name: string; readonly consumes: number } | { readonly nombre: string; readonly consume: number };

export interface Visit {
  readonly name: string;
  readonly wanted: number;
  readonly taken: number;
  readonly unserved: number;
  /** The stock that the visit left, before any order. */
  readonly left: number;
}

export interface Order {
  /** The developer whose visit caused it. */
  readonly by: string;
  readonly stockBefore: number;
  readonly quantity: number;
  /** What the policy `karumi` writes to the chat. */
  readonly message?: string;
}

const placeOf = (index?: number): string => (index === undefined ? 'developer' : `developers[${index}]`);

function misshapen(index?: number): MaxibonError {
  const expected = '{ name, consumes } or { nombre, consume }';
  return new MaxibonError('bad-argument', { field: placeOf(index), expected });
}

/** One developer takes what they want, or what there is. `index` is their place in a list, for errors. */
export function visitOf(developer: Developer, stock: number, restocking: Restocking, index?: number): Visit {
  if (!isObject(developer)) throw misshapen(index);
  const spanish = 'consume' in developer;
  const name = spanish ? developer.nombre : developer.name;
  const wanted = restocking.appetite(spanish ? developer.consume : developer.consumes);
  if (typeof name !== 'string') throw misshapen(index);
  if (!isAmount(wanted)) {
    const field = `${placeOf(index)}.${spanish ? 'consume' : 'consumes'}`;
    throw new MaxibonError('bad-amount', { field, value: wanted });
  }
  const taken = Math.min(wanted, stock);
  return { name, wanted, taken, unserved: wanted - taken, left: stock - taken };
}

/** The order that this stock calls for, if any. */
export function orderFor(by: string, stock: number, restocking: Restocking): Order | undefined {
  if (stock >= restocking.threshold) return undefined;
  const order = { by, stockBefore: stock, quantity: restocking.refill(stock) - stock };
  return restocking.message ? { ...order, message: restocking.message(by) } : order;
}
