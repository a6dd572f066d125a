import { lookUp } from '../errors';
import { inLanguage, type Language } from '../language';
import { diatonicIndex, type Pitch, toPitch } from './pitch';

export interface Clef {
  readonly sign: 'G' | 'F' | 'C' | 'percussion';
  /** The line that the sign marks, from 1 at the bottom. */
  readonly line: number;
  /** -1 for a clef with an 8 below it, whose notes sound an octave lower than they look. */
  readonly octave: number;
}

export const CLEFS = {
  treble: { sign: 'G', line: 2, octave: 0 },
  bass: { sign: 'F', line: 4, octave: 0 },
  alto: { sign: 'C', line: 3, octave: 0 },
  tenor: { sign: 'C', line: 4, octave: 0 },
  soprano: { sign: 'C', line: 1, octave: 0 },
  'mezzo-soprano': { sign: 'C', line: 2, octave: 0 },
  baritone: { sign: 'F', line: 3, octave: 0 },
  percussion: { sign: 'percussion', line: 3, octave: 0 },
} as const satisfies Record<string, Clef>;

/** `index` is the diatonic index of the pitch that the sign marks: G4, F3 or C4. */
const SIGNS: Readonly<Record<Clef['sign'], { index: number; es: string; usualLine?: number }>> = {
  G: { index: 32, es: 'sol', usualLine: 2 },
  F: { index: 24, es: 'fa', usualLine: 4 },
  C: { index: 28, es: 'do' },
  percussion: { index: 34, es: 'percusión', usualLine: 3 },
};

/**
 * The name of a clef, to go with the word "clef" or after "clave de".
 * @example clefName(CLEFS.alto, 'es'); // 'do en 3.ª'
 */
export function clefName(clef: Clef, language: Language = 'en'): string {
  const { es, usualLine } = lookUp(SIGNS, "a clef's sign", clef?.sign);
  const { sign, line, octave } = clef;
  const known = Object.entries(CLEFS).find(([, other]) => other.sign === sign && other.line === line);
  const name = { en: known?.[0] ?? `${sign} on line ${line}`, es: line === usualLine ? es : `${es} en ${line}.ª` };
  const shift = octave === 0 ? '' : ` ${octave > 0 ? '+' : '-'}${7 * Math.abs(octave) + 1}`;
  return inLanguage(name, language) + shift;
}

/**
 * Where a pitch stands on the staff: 0 is the bottom line, 1 the space above it, 8 the top line.
 * @example staffPosition('C4', CLEFS.treble); // -2
 */
export function staffPosition(pitch: Pitch | string, clef: Clef): number {
  const { index } = lookUp(SIGNS, "a clef's sign", clef?.sign);
  return diatonicIndex(toPitch(pitch)) - 7 * clef.octave - index + 2 * (clef.line - 1);
}
