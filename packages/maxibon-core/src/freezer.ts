import { checkAmount, checkOptions, insist } from './checks';
import { MaxibonError } from './errors';
import { DEFAULTS, type Policy, type Restocking, restockingOf } from './policy';
import { type Developer, type Order, orderFor, type Visit, visitOf } from './visit';

export interface FreezerOptions {
  /** Resolves once the whole order is delivered. Throwing or rejecting means that none of it was. */
  readonly supplier: (order: Order) => unknown;
  /** Told of each order as it is placed, but not again of its retries. */
  readonly notifier?: (order: Order) => unknown;
  /** Default: 10. */
  readonly initial?: number;
  readonly policy?: Policy;
}

/** What came of the orders that one call placed. */
export interface Restock {
  readonly delivered: readonly Order[];
  readonly errors: readonly MaxibonError<'supplier-failed' | 'notifier-failed'>[];
}

/** At every moment, `stock` is the initial stock plus `delivered` less `taken`. */
export interface FreezerState {
  readonly stock: number;
  readonly taken: number;
  readonly unserved: number;
  readonly delivered: number;
  readonly inFlight: Order | undefined;
  /** The order that the supplier failed, until it is tried again. */
  readonly failed: Order | undefined;
}

export interface Freezer {
  /**
   * Takes at once from what is there. If that calls for an order and none is in flight, places it and waits for it.
   * Rejects only for a bad developer, and then takes nothing.
   */
  take(developer: Developer): Promise<Visit & Restock>;
  /** Places the failed order again, for what is missing by now. Does nothing if there is none. */
  retry(): Promise<Restock>;
  state(): FreezerState;
}

type Failure = Restock['errors'][number];

/** Each change to `current` happens whole between two awaits, so no caller sees half of one and no lock is needed. */
class SharedFreezer {
  current: FreezerState;
  private readonly restocking: Restocking;
  /** The latest visitor, who answers for an order that has to wait for the one in flight. */
  private visitor = '';

  constructor(private readonly options: FreezerOptions) {
    const { initial = DEFAULTS.initial, policy = {} } = options;
    const stock = checkAmount(initial, 'initial');
    this.current = { stock, taken: 0, unserved: 0, delivered: 0, inFlight: undefined, failed: undefined };
    this.restocking = restockingOf(policy);
  }

  async take(developer: Developer): Promise<Visit & Restock> {
    const { stock, taken, unserved } = this.current;
    const visit = visitOf(developer, stock, this.restocking);
    this.visitor = visit.name;
    this.update({ stock: visit.left, taken: taken + visit.taken, unserved: unserved + visit.unserved });
    return { ...visit, ...(await this.restock()) };
  }

  async retry(): Promise<Restock> {
    return this.current.failed ? this.restock() : { delivered: [], errors: [] };
  }

  /** Visits go on while an order is in flight, so a delivery may leave the freezer still in need of another. */
  private async restock(): Promise<Restock> {
    const delivered: Order[] = [];
    const notices: Promise<Failure[]>[] = [];
    const errors: Failure[] = [];
    for (let order = this.nextOrder(); order; order = this.nextOrder()) {
      const isRetry = this.current.failed !== undefined;
      this.update({ inFlight: Object.freeze(order), failed: undefined });
      if (!isRetry) notices.push(this.notify(order));
      try {
        await this.options.supplier(order);
        this.receive(order);
        delivered.push(order);
      } catch (cause) {
        this.update({ inFlight: undefined, failed: order });
        errors.push(new MaxibonError('supplier-failed', { by: order.by, quantity: order.quantity, cause }));
        break;
      }
    }
    return { delivered, errors: [...errors, ...(await Promise.all(notices)).flat()] };
  }

  private nextOrder(): Order | undefined {
    const { inFlight, failed, stock } = this.current;
    return inFlight ? undefined : orderFor(failed?.by ?? this.visitor, stock, this.restocking);
  }

  private receive({ quantity }: Order): void {
    const { stock, delivered } = this.current;
    this.update({ inFlight: undefined, stock: stock + quantity, delivered: delivered + quantity });
  }

  private async notify(order: Order): Promise<Failure[]> {
    try {
      await this.options.notifier?.(order);
      return [];
    } catch (cause) {
      return [new MaxibonError('notifier-failed', { by: order.by, cause })];
    }
  }

  private update(change: Partial<FreezerState>): void {
    this.current = { ...this.current, ...change };
  }
}

/**
 * A freezer for concurrent callers. No Maxibon is lost or counted twice, and at most one order is in flight.
 *
 * @example await createFreezer({ supplier: (order) => shop.buy(order.quantity) }).take({ name: 'Ana', consumes: 9 })
 */
export function createFreezer(options: FreezerOptions): Freezer {
  checkOptions(options, 'options', ['supplier', 'notifier', 'initial', 'policy']);
  insist(typeof options.supplier === 'function', 'supplier', 'a function');
  insist(options.notifier === undefined || typeof options.notifier === 'function', 'notifier', 'a function');
  const freezer = new SharedFreezer({ ...options });
  return {
    take: (developer) => freezer.take(developer),
    retry: () => freezer.retry(),
    state: () => ({ ...freezer.current }),
  };
}
