import { isObject } from '../checks';
import { runKata } from '../kata';
import type { Order } from '../visit';
import type { Case, Part, Rule } from './rules';
import type { Failure } from './verdict';

/**
 * Your function for the kata, with its threshold of 2 and its target of 10. Each developer has both spellings.
 * It returns the final stock, alone or with as much of the rest as you like.
 */
export type Solution = (
  developers: { nombre: string; consume: number; name: string; consumes: number }[],
  initial: number,
) => number | { readonly stock: number; readonly orders?: readonly Partial<Order>[]; readonly unserved?: number };

type Fields = Readonly<Record<string, unknown>>;

const PURITY = { id: 'pure', statement: 'A function leaves its arguments as they were.' };
const NAMES = ['Alice', 'Bob', 'Charlie', 'Dave', 'Eve', 'Frank', 'Grace', 'Heidi', 'Ivan', 'Judy', 'Ken', 'Lucy'];
const ORDER_FIELDS = ['by', 'stockBefore', 'quantity'];

const pick = (value: unknown, keys: readonly string[]): Fields =>
  isObject(value)
    ? Object.fromEntries(keys.filter((key) => key in value).map((key) => [key, Reflect.get(value, key)]))
    : {};

const show = (value: unknown): string =>
  JSON.stringify(value, (_, field) => (field === undefined || Number.isNaN(field) ? String(field) : field));

/** The parts of a result, with only the given fields of each order. */
function view(result: unknown, parts: readonly string[], orderFields: readonly string[]): Fields {
  const fields = pick(isObject(result) && 'stock' in result ? result : { stock: result }, parts);
  const { orders } = fields;
  return Array.isArray(orders) ? { ...fields, orders: orders.map((order) => pick(order, orderFields)) } : fields;
}

function attempt(solution: Solution, developers: Parameters<Solution>[0], initial: number): unknown {
  try {
    return solution(developers, initial);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/** What a solution reports beside the stock, going by a visit that causes an order. */
export interface Reported {
  readonly parts: readonly Part[];
  readonly orderFields: readonly string[];
}

export function reportedBy(solution: Solution): Reported {
  const result = attempt(solution, [{ nombre: 'Alice', consume: 11, name: 'Alice', consumes: 11 }], 10);
  const fields = pick(result, ['orders', 'unserved']);
  const optional = (['orders', 'unserved'] as const).filter((part) => fields[part] !== undefined);
  const [order] = Array.isArray(fields.orders) ? fields.orders : [];
  return { parts: ['stock', ...optional], orderFields: Object.keys(pick(order, ORDER_FIELDS)) };
}

/** Holds one call of the solution against the same call of this library. */
export function trial(solution: Solution, reported: Reported, rule: Rule, sample: Case): Failure | undefined {
  const developers = sample.amounts.map((consume, index) => ({ nombre: NAMES[index] ?? '', consume }));
  const fail = ({ id, statement }: typeof PURITY, expected: unknown, actual: unknown): Failure => {
    const call = `solution(${show(developers)}, ${sample.initial})`;
    const message = `${statement}\n  ${call}\n  expected: ${show(expected)}\n  actual:   ${show(actual)}`;
    return { ok: false, rule: id, statement, counterexample: [developers, sample.initial], expected, actual, message };
  };
  const given = developers.map((one) => ({ ...one, name: one.nombre, consumes: one.consume }));
  const before = show(given);
  const result = attempt(solution, given, sample.initial);
  if (show(given) !== before) return fail(PURITY, JSON.parse(before), given);
  const parts = rule.looksAt.filter((part) => reported.parts.includes(part));
  const expected = view(runKata(developers, sample.initial), parts, reported.orderFields);
  const actual = result instanceof Error ? { threw: String(result) } : view(result, parts, reported.orderFields);
  return show(actual) === show(expected) ? undefined : fail(rule, expected, actual);
}
