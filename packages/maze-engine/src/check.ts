import { MazeError } from './errors';

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'this object' : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new MazeError('bad-argument', { name, expected, received: describe(value) });
}

export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max)
    refuse(name, `a whole number from ${min} to ${max}`, value);
}

export function checkShare(name: string, value: number): void {
  if (typeof value !== 'number' || !(value >= 0 && value <= 1)) refuse(name, 'a number from 0 to 1', value);
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null) refuse(name, 'an object', value);
}

export function checkArray(name: string, value: unknown): void {
  if (!Array.isArray(value)) refuse(name, 'an array', value);
}

export function checkFlag(name: string, value: unknown): void {
  if (typeof value !== 'boolean') refuse(name, 'true or false', value);
}

/** The entry of `table` that `key` names. */
export function lookUp<Key extends string, Entry>(name: string, table: Readonly<Record<Key, Entry>>, key: Key): Entry {
  return Object.hasOwn(table, key) ? table[key] : refuse(name, `one of ${Object.keys(table).join(', ')}`, key);
}
