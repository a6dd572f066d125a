import { badArgument } from '../errors';
import { inLanguage, type Language, plainWords } from '../language';

export const STEPS = ['C', 'D', 'E', 'F', 'G', 'A', 'B'] as const;
export type Step = (typeof STEPS)[number];

export interface PitchClass {
  readonly step: Step;
  /** Whole semitones: 1 is a sharp, -2 a double flat. */
  readonly alter: number;
}

/** A spelled pitch. Middle C is in octave 4. */
export interface Pitch extends PitchClass {
  readonly octave: number;
}

const SEMITONES: Readonly<Record<Step, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const SOLFEGE: Readonly<Record<Step, string>> = { C: 'Do', D: 'Re', E: 'Mi', F: 'Fa', G: 'Sol', A: 'La', B: 'Si' };
const ALTERS: Readonly<Record<string, number>> = { '#': 1, '♯': 1, x: 2, '𝄪': 2, b: -1, '♭': -1, '𝄫': -2 };
const NAME = /^(do|re|mi|fa|sol|la|si|[a-g])([#♯x𝄪]*|[b♭𝄫]*|♮)(-?\d{1,2})?$/u;

/** A name with or without its octave, or `undefined` if it is not one. */
export function readPitchName(text: string): (PitchClass & { octave?: number }) | undefined {
  const [, name, signs = '', octave] = NAME.exec(plainWords(text.trim())) ?? [];
  const step = STEPS.find((letter) => letter.toLowerCase() === name || SOLFEGE[letter].toLowerCase() === name);
  const alter = [...signs].reduce((sum, sign) => sum + (ALTERS[sign] ?? 0), 0);
  return step && { step, alter, ...(octave && { octave: Number(octave) }) };
}

/**
 * Reads a pitch in letters or in solfège: `F#4`, `Bb3`, `Do♯4`.
 * @example parsePitch('Sib3'); // { step: 'B', alter: -1, octave: 3 }
 */
export function parsePitch(text: string): Pitch {
  const name = typeof text === 'string' ? readPitchName(text) : undefined;
  if (name?.octave === undefined) throw badArgument('pitch', 'a name with an octave, such as F#4 or Do4', text);
  return { ...name, octave: name.octave };
}

export function toPitch(pitch: Pitch | string): Pitch {
  if (typeof pitch === 'string') return parsePitch(pitch);
  if (!Number.isInteger(SEMITONES[pitch?.step] + pitch?.alter + pitch?.octave)) {
    throw badArgument('pitch', 'a name or { step, alter, octave }', pitch);
  }
  return pitch;
}

export interface PitchFormat {
  /** `en` gives letters, `es` solfège. */
  readonly language?: Language;
  /** Writes ♯ and ♭ in place of # and b. */
  readonly unicode?: boolean;
}

/**
 * The name of a pitch, with its octave if it has one.
 * @example formatPitch(parsePitch('C#4'), { language: 'es', unicode: true }); // 'Do♯4'
 */
export function formatPitch(pitch: PitchClass | Pitch, { language = 'en', unicode = false }: PitchFormat = {}): string {
  const { step, alter } = toPitch({ octave: 0, ...pitch });
  const [sharp, flat] = unicode ? ['♯', '♭'] : ['#', 'b'];
  const name = inLanguage({ en: step, es: SOLFEGE[step] }, language);
  return name + (alter > 0 ? sharp : flat).repeat(Math.abs(alter)) + ('octave' in pitch ? pitch.octave : '');
}

/**
 * The MIDI number of a pitch.
 * @example midiOf('C4'); // 60
 */
export function midiOf(pitch: Pitch | string): number {
  const { step, alter, octave } = toPitch(pitch);
  return 12 * (octave + 1) + SEMITONES[step] + alter;
}

/**
 * The frequency in hertz of a pitch or a MIDI number, in equal temperament.
 * @example frequencyOf('A3'); // 220
 */
export function frequencyOf(pitch: Pitch | string | number, a4 = 440): number {
  return a4 * 2 ** (((typeof pitch === 'number' ? pitch : midiOf(pitch)) - 69) / 12);
}

/** Lines and spaces above C0, whatever the accidental. */
export function diatonicIndex({ step, octave }: Pitch): number {
  return 7 * octave + STEPS.indexOf(step);
}

/** The pitch on a line or space that sounds as a MIDI number. */
export function spellAt(index: number, midi: number): Pitch {
  const octave = Math.floor(index / 7);
  const step = STEPS[index - 7 * octave] ?? 'C';
  return { step, alter: midi - midiOf({ step, alter: 0, octave }), octave };
}

/**
 * Spells a MIDI number, with sharps unless told to use flats.
 * @example formatPitch(pitchFromMidi(61, { flats: true })); // 'Db4'
 */
export function pitchFromMidi(midi: number, { flats = false }: { flats?: boolean } = {}): Pitch {
  if (!Number.isInteger(midi)) throw badArgument('midi', 'a whole number', midi);
  const octave = Math.floor(midi / 12) - 1;
  const semitone = midi - 12 * (octave + 1);
  const step = flats
    ? STEPS.findIndex((letter) => SEMITONES[letter] >= semitone)
    : STEPS.findLastIndex((letter) => SEMITONES[letter] <= semitone);
  return spellAt(7 * octave + step, midi);
}
