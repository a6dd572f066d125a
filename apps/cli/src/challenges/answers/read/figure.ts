import { durationOf, FIGURES, type Figure, figureName } from '@laberinto/music-theory/time';
import { type Formula, number, operation } from '../../formula/tree';

const BRITISH_NAMES: Readonly<Record<Figure, string>> = {
  breve: 'breve',
  whole: 'semibreve',
  half: 'minim',
  quarter: 'crotchet',
  eighth: 'quaver',
  '16th': 'semiquaver',
  '32nd': 'demisemiquaver',
  '64th': 'hemidemisemiquaver',
  '128th': 'semihemidemisemiquaver',
};

/** Words that do not change a length. */
const FILLER = /\b(an?|one|una?|the|la|el|note|nota|rest|silencio|de|con|with|y)\b/g;
const DOTS = /\b(?:(double|doubly|doble|dos|two|2)|(triple|tres|three|3))? ?(?:dotted|dots?|puntillos?|puntos?)\b/;
const TRIPLET = /\b(triplet|tresillo)\b/;

const essence = (name: string): string => name.replace(FILLER, '').replaceAll(/[ -]/g, '');

function namesOf(figure: Figure): string[] {
  return [figure, BRITISH_NAMES[figure], figureName(figure, 'en'), figureName(figure, 'es')].map(essence);
}

/** The length, in whole notes, of the figure that normalised text names. */
export function readFigure(text: string): Formula | undefined {
  const words = text.replace(/(?<=[a-z])-/g, ' ');
  const dotted = DOTS.exec(words);
  const name = essence(words.replace(DOTS, ' ').replace(TRIPLET, ' '));
  const figure = FIGURES.find((candidate) => namesOf(candidate).includes(name));
  if (!figure) return undefined;
  const dots = dotted ? (dotted[2] ? 3 : dotted[1] ? 2 : 1) : 0;
  const { n, d } = durationOf({ figure, dots, tuplets: TRIPLET.test(words) ? [{ actual: 3, normal: 2 }] : [] });
  return d === 1n ? number(`${n}`) : operation('/', number(`${n}`), number(`${d}`));
}
