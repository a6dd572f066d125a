import { ARTICULATIONS, ORNAMENTS } from './marks';

/** What to keep of an element: its text, its attributes and, if it is open, children of any name. */
type Kind = { readonly name: string } & Readonly<Record<'text' | 'attributes' | 'open', boolean>>;

/** Finds the elements to keep. Any other is dropped with all that it holds, which is what makes reading fast. */
export type Vocabulary = (name: string) => Kind | undefined;

const BUCKETS = 1024;

/** A `Map` would hash every letter of every tag in the file, and take a tenth of the time. */
const bucketOf = (name: string): number =>
  (32 * name.length + name.charCodeAt(0) + 7 * name.charCodeAt(name.length - 1)) % BUCKETS;

/** From lists of names with spaces between them. */
export function createVocabulary(
  lists: Readonly<Partial<Record<'plain' | 'text' | 'attributes' | 'open', string>>>,
): Vocabulary {
  const namesOf = (list = ''): string[] => list.match(/\S+/g) ?? [];
  const [text, attributes, open] = [namesOf(lists.text), namesOf(lists.attributes), namesOf(lists.open)];
  const all = Object.fromEntries(
    [...namesOf(lists.plain), ...text, ...attributes, ...open].map((name) => [name, true]),
  );
  const buckets = Array.from({ length: BUCKETS }, (): Kind[] => []);
  // An object's keys are interned, so these names compare with the reader's at once, not letter by letter.
  for (const name of Object.keys(all)) {
    buckets[bucketOf(name)]?.push({
      name,
      text: text.includes(name),
      attributes: attributes.includes(name),
      open: open.includes(name),
    });
  }
  return (name) => buckets[bucketOf(name)]?.find((kind) => kind.name === name);
}

let vocabulary: Vocabulary | undefined;

/** The elements that are read. The rest, which is most of a file, is layout and lyrics. */
export function scoreVocabulary(): Vocabulary {
  vocabulary ??= createVocabulary({
    plain: `score-partwise score-timewise work identification credit part-list score-instrument midi-instrument measure
      attributes senza-misura backup forward pitch unpitched rest chord grace cue dot time-modification notations
      articulations ornaments direction direction-type segno coda metronome beat-unit-dot
      ${Object.keys({ ...ARTICULATIONS, ...ORNAMENTS }).join(' ')}`,
    text: `work-title movement-title creator credit-type credit-words part-name instrument-name midi-program divisions
      fifths mode key-step key-alter beats beat-type sign line clef-octave-change diatonic chromatic octave-change step
      alter octave duration voice type staff actual-notes normal-notes bar-style ending words symbol beat-unit
      per-minute`,
    attributes: 'score-part part creator note tie tied clef key time transpose barline ending repeat sound',
    open: 'dynamics',
  });
  return vocabulary;
}
