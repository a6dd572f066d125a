/** The values that come with each error code. */
export interface MusicErrorValues {
  'bad-argument': { readonly name: string; readonly expected: string; readonly found: string };
  'bad-bar-range': { readonly from: number; readonly to: number; readonly bars: number };
  'no-such-part': { readonly part: number; readonly parts: number };
  'no-music': Record<never, never>;
  'length-out-of-range': { readonly limit: number };
  'too-many-bars': { readonly limit: number };
  'too-many-notes': { readonly limit: number };
  'too-many-parts': { readonly limit: number };
  'bad-xml': { readonly line: number; readonly column: number };
  'xml-too-deep': { readonly limit: number };
  'xml-too-large': { readonly megabytes: number };
  'bad-archive': Record<never, never>;
  'not-musicxml': Record<never, never>;
  'sound-too-long': { readonly minutes: number };
  'sound-too-dense': { readonly hours: number };
  'midi-too-long': { readonly wholeNotes: number };
}

export type MusicErrorCode = keyof MusicErrorValues;

const MESSAGES: { readonly [Code in MusicErrorCode]: (values: MusicErrorValues[Code]) => string } = {
  'bad-argument': ({ name, expected, found }) => `${name} must be ${expected}, not ${found}`,
  'bad-bar-range': ({ from, to, bars }) => `bars ${from} to ${to} are not within the score's ${bars} bars`,
  'no-such-part': ({ part, parts }) => `there is no part at index ${part}; the score has ${parts}`,
  'no-music': () => 'there are no notes or rests',
  'length-out-of-range': ({ limit }) => `a length needs a fraction with a term above the limit of ${limit}`,
  'too-many-bars': ({ limit }) => `the music is longer than the limit of ${limit} bars`,
  'too-many-notes': ({ limit }) => `the music is longer than the limit of ${limit} notes`,
  'too-many-parts': ({ limit }) => `the score has more than the limit of ${limit} parts`,
  'bad-xml': ({ line, column }) => `the XML is damaged or cut short at line ${line}, column ${column}`,
  'xml-too-deep': ({ limit }) => `the XML is nested deeper than the limit of ${limit} levels`,
  'xml-too-large': ({ megabytes }) => `the XML is larger than the limit of ${megabytes} MB`,
  'bad-archive': () => 'the compressed file is damaged or cut short',
  'not-musicxml': () => 'this is not a MusicXML score',
  'sound-too-long': ({ minutes }) => `the sound would last longer than the limit of ${minutes} minutes`,
  'sound-too-dense': ({ hours }) => `the notes' lengths add up to more than the limit of ${hours} hours of sound`,
  'midi-too-long': ({ wholeNotes }) => `the music is longer than MIDI's limit of ${wholeNotes} whole notes`,
};

/** Everything that this package throws. `code` and `values` let an application word the message itself. */
export class MusicError<Code extends MusicErrorCode = MusicErrorCode> extends Error {
  override readonly name = 'MusicError';

  constructor(
    readonly code: Code,
    readonly values: MusicErrorValues[Code],
  ) {
    super(MESSAGES[code](values));
  }
}

const SHOWN_CHARACTERS = 40;

export function badArgument(name: string, expected: string, value: unknown): MusicError {
  const isObject = typeof value === 'object' && value !== null;
  const shown = typeof value === 'string' ? JSON.stringify(value.slice(0, SHOWN_CHARACTERS)) : undefined;
  const found = shown ?? (isObject ? `this ${Array.isArray(value) ? 'array' : 'object'}` : String(value));
  return new MusicError('bad-argument', { name, expected, found });
}

/** The entry of a table, for a key that plain JavaScript may have got wrong. */
export function lookUp<Key extends string, Entry>(table: Readonly<Record<Key, Entry>>, name: string, key: Key): Entry {
  if (!Object.hasOwn(table, key)) throw badArgument(name, `one of ${Object.keys(table).join(', ')}`, key);
  return table[key];
}
