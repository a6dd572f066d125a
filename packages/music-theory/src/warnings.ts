/** The values that come with each warning code. */
export interface MusicWarningValues {
  skipped: { readonly text: string };
  'bad-field': { readonly field: string; readonly text: string };
  unclosed: { readonly text: string };
  'after-empty-line': Record<never, never>;
  'bar-too-long': { readonly length: string; readonly capacity: string };
  'bar-too-short': { readonly length: string; readonly capacity: string };
  'repeat-not-closed': Record<never, never>;
  'ending-not-reached': { readonly numbers: string };
  'ending-missing': { readonly pass: number };
  'sign-missing': { readonly sign: 'segno' | 'coda' | 'to-coda' | 'fine' };
  'sign-unused': { readonly sign: 'segno' | 'to-coda' | 'fine' };
  'section-missing': { readonly section: string };
  'bars-not-played': { readonly count: number };
}

export type MusicWarningCode = keyof MusicWarningValues;

/** Where a warning points: `line` and `column` count from 1, `bar` and `part` are indices from 0. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
  readonly bar?: number;
  readonly part?: number;
}

/** Something that was skipped or guessed, or that looks like a mistake in the score. */
export interface MusicWarning<Code extends MusicWarningCode = MusicWarningCode> extends Place {
  readonly code: Code;
  readonly values: MusicWarningValues[Code];
  readonly message: string;
}

const MESSAGES: { readonly [Code in MusicWarningCode]: (values: MusicWarningValues[Code]) => string } = {
  skipped: ({ text }) => `skipped "${text}"`,
  'bad-field': ({ field, text }) => `could not read "${text}" in the field ${field}`,
  unclosed: ({ text }) => `${text} is not closed`,
  'after-empty-line': () => 'an empty line ends a tune, so the music from here on was skipped',
  'bar-too-long': ({ length, capacity }) => `the bar lasts ${length}, more than the ${capacity} of its meter`,
  'bar-too-short': ({ length, capacity }) => `the bar lasts ${length}, less than the ${capacity} of its meter`,
  'repeat-not-closed': () => 'a repeat opens and never closes',
  'ending-not-reached': ({ numbers }) => `no repeat leads to ending ${numbers}`,
  'ending-missing': ({ pass }) => `the repeat has no ending ${pass}`,
  'sign-missing': ({ sign }) => `the jump needs a ${sign} sign, and there is none`,
  'sign-unused': ({ sign }) => `no jump uses this ${sign} sign`,
  'section-missing': ({ section }) => `the order of sections names ${section}, which is not in the music`,
  'bars-not-played': ({ count }) => `${count === 1 ? 'this bar is' : `${count} bars from here are`} never played`,
};

export function warning<Code extends MusicWarningCode>(
  code: Code,
  values: MusicWarningValues[Code],
  place: Place = {},
): MusicWarning<Code> {
  return { code, values, message: MESSAGES[code](values), ...place };
}
