import { MaxibonError } from './errors';

export function insist(holds: boolean, field: string, expected: string): void {
  if (!holds) throw new MaxibonError('bad-argument', { field, expected });
}

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const isAmount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

export function checkAmount(value: number, field: string): number {
  if (isAmount(value)) return value;
  throw new MaxibonError('bad-amount', { field, value });
}

/** A misspelt option would otherwise leave its default in force without a word. */
export function checkOptions(options: object, field: string, keys: readonly string[]): void {
  const known = isObject(options) && Object.keys(options).every((key) => keys.includes(key));
  insist(known, field, `an object with no keys but ${keys.join(', ')}`);
}
