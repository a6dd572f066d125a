import { lookUp } from '../errors';
import { inLanguage, type Language, type Names } from '../language';

export const ARTICULATIONS = ['staccato', 'staccatissimo', 'tenuto', 'accent', 'marcato', 'fermata'] as const;
export type Articulation = (typeof ARTICULATIONS)[number];

/** A `mordent` goes to the note below, an `inverted-mordent` (a Pralltriller) to the note above. */
export const ORNAMENTS = ['trill', 'mordent', 'inverted-mordent', 'turn', 'inverted-turn', 'arpeggio'] as const;
export type Ornament = (typeof ORNAMENTS)[number];

/** From the softest to the loudest, then `sfz`, which stresses one note and leaves the level as it was. */
export const DYNAMICS = ['pppp', 'ppp', 'pp', 'p', 'mp', 'mf', 'f', 'ff', 'fff', 'ffff', 'sfz'] as const;
export type Dynamic = (typeof DYNAMICS)[number];

const NAMES: Readonly<Record<Articulation | Ornament, Names>> = {
  staccato: { en: 'staccato', es: 'picado' },
  staccatissimo: { en: 'staccatissimo', es: 'staccatissimo' },
  tenuto: { en: 'tenuto', es: 'tenuto' },
  accent: { en: 'accent', es: 'acento' },
  marcato: { en: 'marcato', es: 'marcato' },
  fermata: { en: 'fermata', es: 'calderón' },
  trill: { en: 'trill', es: 'trino' },
  mordent: { en: 'lower mordent', es: 'mordente inferior' },
  'inverted-mordent': { en: 'upper mordent', es: 'mordente superior' },
  turn: { en: 'turn', es: 'grupeto' },
  'inverted-turn': { en: 'inverted turn', es: 'grupeto invertido' },
  arpeggio: { en: 'arpeggio', es: 'arpegio' },
};

/**
 * The name of an articulation or an ornament.
 * @example markName('fermata', 'es'); // 'calderón'
 */
export function markName(mark: Articulation | Ornament, language: Language = 'en'): string {
  return inLanguage(lookUp(NAMES, 'mark', mark), language);
}
