export interface NarutoErrorValues {
  /** `field` is a path such as `equipo[2].rango`. */
  'bad-number': { readonly field: string; readonly value: unknown };
  'bad-shape': { readonly field: string; readonly expected: string };
  'endless-weak-enemies': { readonly looks: number };
}

export type NarutoErrorCode = keyof NarutoErrorValues;

const show = (value: unknown): string => (typeof value === 'number' ? String(value) : `of type ${typeof value}`);

const MESSAGES: { readonly [Code in NarutoErrorCode]: (values: NarutoErrorValues[Code]) => string } = {
  'bad-number': ({ field, value }) => `${field} must be a whole number, 0 or more, but is ${show(value)}`,
  'bad-shape': ({ field, expected }) => `${field} must be ${expected}`,
  'endless-weak-enemies': ({ looks }) =>
    `${looks} enemies in a row were filtered away, and the supply may never end; if it is finite, give it as an array`,
};

export class NarutoError<Code extends NarutoErrorCode = NarutoErrorCode> extends Error {
  override readonly name = 'NarutoError';

  constructor(
    readonly code: Code,
    readonly values: NarutoErrorValues[Code],
  ) {
    super(MESSAGES[code](values));
  }
}
