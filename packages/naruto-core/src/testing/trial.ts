import * as reference from '../exercise';
import type { FunctionName, Rule } from './rules';
import type { Failure } from './verdict';

/** Any of the exercise's functions. They get plain objects, with arrays as `enemigos`. */
export type Solution = { readonly [Name in FunctionName]?: (...args: never[]) => unknown };

const PURITY = { id: 'pure', statement: 'A function leaves its arguments as they were.' };
const FIELDS = [
  'nombre',
  'cantidad',
  'rango',
  'herramientas',
  'jutsus',
  'ninjasRequeridos',
  'rangoRecomendado',
  'enemigos',
  'recompensa',
];

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** `structuredClone` refuses functions, and jutsus are functions. */
function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field)])) : value;
}

/** A value as text, without what the exercise leaves free: extra fields, and the order of fields and of tools. */
function show(value: unknown, key = ''): string {
  if (typeof value === 'function') return value.name;
  if (!isObject(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  if (Symbol.iterator in value) {
    // The line above found the iterator, which the compiler does not take as proof.
    const items = Array.from(value as Iterable<unknown>, (item) => show(item));
    return `[${(key === 'herramientas' ? items.sort() : items).join(', ')}]`;
  }
  const fields = FIELDS.filter((field) => field in value);
  return `{ ${fields.map((field) => `${field}: ${show(Reflect.get(value, field), field)}`).join(', ')} }`;
}

/** `clonesDeSombra` takes its two arguments one at a time. */
function call(solution: Solution, name: FunctionName, args: readonly unknown[]): unknown {
  const apply = (callee: unknown, given: readonly unknown[]): unknown => {
    if (typeof callee !== 'function') throw new TypeError(`${name} did not return a function`);
    return Reflect.apply(callee, solution, given);
  };
  if (name !== 'clonesDeSombra') return apply(solution[name], args);
  return apply(apply(solution[name], args.slice(0, 1)), args.slice(1));
}

function attempt(run: () => unknown): { actual: unknown; shown: string } {
  try {
    const actual = run();
    return { actual, shown: show(actual) };
  } catch (error) {
    return { actual: { threw: String(error) }, shown: `threw ${String(error)}` };
  }
}

/** Holds one call of the solution against the same call of this library. */
export function trial(solution: Solution, rule: Rule, counterexample: readonly unknown[]): Failure | undefined {
  const fail = (broken: typeof PURITY, expected: unknown, actual: unknown, shown: string): Failure => {
    const args = counterexample.map((arg) => show(arg)).join(rule.of === 'clonesDeSombra' ? ')(' : ', ');
    const message = `${broken.statement}\n  ${rule.of}(${args})\n  expected: ${show(expected)}\n  actual:   ${shown}`;
    return { ok: false, rule: broken.id, statement: broken.statement, counterexample, expected, actual, message };
  };
  const args = counterexample.map(copy);
  const expected = call(reference, rule.of, counterexample);
  const { actual, shown } = attempt(() => call(solution, rule.of, args));
  if (show(args) !== show(counterexample)) return fail(PURITY, counterexample, args, show(args));
  return shown === show(expected) ? undefined : fail(rule, expected, actual, shown);
}
