import { badArgument, lookUp } from '../errors';
import { inLanguage, plainWords } from '../language';
import { formatPitch, type PitchClass, type PitchFormat, readPitchName } from './pitch';

export const MODES = ['major', 'minor', 'dorian', 'phrygian', 'lydian', 'mixolydian', 'locrian'] as const;
export type Mode = (typeof MODES)[number];

export interface Key {
  /** Sharps in the signature, or flats if negative. */
  readonly fifths: number;
  readonly mode: Mode;
  /** The whole signature, when it is not the one that `fifths` gives. */
  readonly signature?: readonly PitchClass[];
}

export const C_MAJOR: Key = { fifths: 0, mode: 'major' };

/** `fifths` is how far the tonic lies, round the circle, from the major tonic of the same signature. */
const MODE_FACTS: Readonly<Record<Mode, { fifths: number; es: string; starts: readonly string[] }>> = {
  major: { fifths: 0, es: 'mayor', starts: ['maj', 'may', 'ion', 'jon'] },
  minor: { fifths: 3, es: 'menor', starts: ['m', 'min', 'men', 'aeo', 'eol'] },
  dorian: { fifths: 2, es: 'dórico', starts: ['dor'] },
  phrygian: { fifths: 4, es: 'frigio', starts: ['phr', 'fri'] },
  lydian: { fifths: -1, es: 'lidio', starts: ['lyd', 'lid'] },
  mixolydian: { fifths: 1, es: 'mixolidio', starts: ['mix'] },
  locrian: { fifths: 5, es: 'locrio', starts: ['loc'] },
};

const CIRCLE = ['F', 'C', 'G', 'D', 'A', 'E', 'B'] as const;

function onCircle(fifthsFromC: number): PitchClass {
  const alter = Math.floor((fifthsFromC + 1) / 7);
  return { step: CIRCLE[fifthsFromC + 1 - 7 * alter] ?? 'C', alter };
}

export function keyOn({ step, alter }: PitchClass, mode: Mode): Key {
  return { fifths: CIRCLE.indexOf(step) - 1 + 7 * alter - MODE_FACTS[mode].fifths, mode };
}

/** The mode that a word names, in English or Spanish, by its first three letters. `m` is minor. */
export function readMode(word: string): Mode | undefined {
  const start = plainWords(word).slice(0, 3);
  return MODES.find((mode) => MODE_FACTS[mode].starts.includes(start));
}

/**
 * Reads a tonic and a mode, in English or Spanish: `Eb`, `F#m`, `D dorian`, `La menor`.
 * @example parseKey('F# minor'); // { fifths: 3, mode: 'minor' }
 */
export function parseKey(text: string): Key {
  const [, name = '', word] = /^(\S+?)(?:\s+(\S+)|m)?$/.exec(String(text).trim()) ?? [];
  const tonic = readPitchName(name);
  const mode = readMode(word ?? (String(text).trim().endsWith('m') ? 'minor' : 'major'));
  if (!tonic || !mode) throw badArgument('key', 'a name such as G, F#m or D dorian', text);
  return keyOn(tonic, mode);
}

function toKey(key: Key | string): Key {
  if (typeof key === 'string') return parseKey(key);
  if (!Number.isInteger(key?.fifths)) throw badArgument('key', 'a name or { fifths, mode }', key);
  return key;
}

/**
 * The first degree of a key.
 * @example tonicOf({ fifths: -3, mode: 'minor' }); // { step: 'C', alter: 0 }
 */
export function tonicOf(key: Key | string): PitchClass {
  const { fifths, mode } = toKey(key);
  return onCircle(fifths + lookUp(MODE_FACTS, 'mode', mode).fifths);
}

/**
 * The name of a key.
 * @example formatKey(parseKey('Bb'), { language: 'es' }); // 'Sib mayor'
 */
export function formatKey(key: Key, format: PitchFormat = {}): string {
  const tonic = formatPitch(tonicOf(key), format);
  const { mode } = toKey(key);
  return `${tonic} ${inLanguage({ en: mode, es: MODE_FACTS[mode].es }, format.language ?? 'en')}`;
}

/**
 * The sharps or flats of a key, in the order in which they are written.
 * @example keySignature('D').map((sharp) => formatPitch(sharp)); // ['F#', 'C#']
 */
export function keySignature(key: Key | string): readonly PitchClass[] {
  const { fifths, signature } = toKey(key);
  if (signature) return signature;
  const altered = CIRCLE.map((step, place) => ({ step, alter: Math.ceil((fifths - place) / 7) })).filter(
    ({ alter }) => alter !== 0,
  );
  return fifths < 0 ? altered.reverse() : altered;
}
