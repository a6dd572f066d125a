import { lookUp } from '../errors';
import { inLanguage, type Language, type Names, plainWords } from '../language';

interface InstrumentFacts extends Names {
  /** General MIDI, from 0. */
  readonly program: number;
  /** Other words for it in a part's name, in the languages of scores. */
  readonly words: string;
}

const FACTS = {
  piano: { program: 0, en: 'piano', es: 'piano', words: 'pianoforte|klavier|pno' },
  harpsichord: { program: 6, en: 'harpsichord', es: 'clavecín', words: 'cembalo|clavicembalo|clavecin' },
  'music-box': { program: 10, en: 'music box', es: 'caja de música', words: 'celesta|glockenspiel' },
  organ: { program: 19, en: 'organ', es: 'órgano', words: 'orgel|orgue|harmonium' },
  accordion: { program: 21, en: 'accordion', es: 'acordeón', words: 'concertina|melodeon' },
  guitar: { program: 24, en: 'guitar', es: 'guitarra', words: 'gitarre|guitare|chitarra|lute' },
  violin: { program: 40, en: 'violin', es: 'violín', words: 'violino|violine|violon|fiddle' },
  viola: { program: 41, en: 'viola', es: 'viola', words: 'bratsche' },
  cello: { program: 42, en: 'cello', es: 'violonchelo', words: 'violoncello|violoncelle|chelo' },
  'double-bass': { program: 43, en: 'double bass', es: 'contrabajo', words: 'contrabass|kontrabass' },
  harp: { program: 46, en: 'harp', es: 'arpa', words: 'harfe|harpe' },
  choir: {
    program: 52,
    en: 'choir',
    es: 'coro',
    words: 'voice|voz|voix|voce|singstimme|gesang|canto|chant|soprano|alto|tenor|baritone',
  },
  trumpet: { program: 56, en: 'trumpet', es: 'trompeta', words: 'trompete|trompette|tromba' },
  horn: { program: 60, en: 'horn', es: 'trompa', words: 'corno|cor' },
  oboe: { program: 68, en: 'oboe', es: 'oboe', words: 'hautbois' },
  bassoon: { program: 70, en: 'bassoon', es: 'fagot', words: 'fagott|fagotto|basson' },
  clarinet: { program: 71, en: 'clarinet', es: 'clarinete', words: 'klarinette|clarinette|clarinetto' },
  flute: { program: 73, en: 'flute', es: 'flauta', words: 'flote|flauto|recorder|whistle' },
} as const satisfies Record<string, InstrumentFacts>;

export type Instrument = keyof typeof FACTS;

// `Object.keys` forgets the type of the keys.
export const INSTRUMENTS = /* @__PURE__ */ Object.keys(FACTS) as readonly Instrument[];

/** The nearest instrument to every General MIDI program: each entry holds from its number to the next. */
const FAMILIES: readonly (readonly [number, Instrument])[] = [
  [0, 'piano'],
  [6, 'harpsichord'],
  [8, 'music-box'],
  [16, 'organ'],
  [21, 'accordion'],
  [24, 'guitar'],
  [32, 'double-bass'],
  [40, 'violin'],
  [41, 'viola'],
  [42, 'cello'],
  [43, 'double-bass'],
  [44, 'violin'],
  [45, 'harp'],
  [48, 'violin'],
  [52, 'choir'],
  [55, 'trumpet'],
  [57, 'horn'],
  [59, 'trumpet'],
  [60, 'horn'],
  [64, 'clarinet'],
  [68, 'oboe'],
  [70, 'bassoon'],
  [71, 'clarinet'],
  [72, 'flute'],
  [80, 'organ'],
  [104, 'guitar'],
  [109, 'oboe'],
  [110, 'violin'],
  [111, 'oboe'],
  [112, 'music-box'],
];

/**
 * The name of an instrument.
 * @example instrumentName('cello', 'es'); // 'violonchelo'
 */
export function instrumentName(instrument: Instrument, language: Language = 'en'): string {
  return inLanguage<string>(lookUp(FACTS, 'instrument', instrument), language);
}

/**
 * The General MIDI program of an instrument, from 0.
 * @example programOf('violin'); // 40
 */
export function programOf(instrument: Instrument): number {
  return lookUp(FACTS, 'instrument', instrument).program;
}

/**
 * The instrument nearest to a part's MIDI program, else the one that its name mentions, else the piano.
 * @example instrumentOf({ name: 'Flauta 1' }); // 'flute'
 */
export function instrumentOf({
  program,
  name = '',
}: {
  readonly program?: number;
  readonly name?: string;
}): Instrument {
  if (program !== undefined) return FAMILIES.findLast(([first]) => first <= program)?.[1] ?? 'piano';
  const text = plainWords(name);
  const isNamed = (instrument: Instrument): boolean => {
    const { en, es, words } = FACTS[instrument];
    return new RegExp(`\\b(${en}|${plainWords(es)}|${words})(e?s)?\\b`).test(text);
  };
  // "Alto" and "tenor" are singers only when no instrument goes with them.
  return INSTRUMENTS.find((id) => id !== 'choir' && isNamed(id)) ?? (isNamed('choir') ? 'choir' : 'piano');
}
