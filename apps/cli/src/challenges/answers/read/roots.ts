import { type Formula, list } from '../../formula/tree';
import { readExpression } from './expression';
import { withoutLabel } from './label';
import { attempt, Refusal, refuse } from './refusal';
import { inside, splitOutside } from './split';

const CONJUNCTION = '(?<![a-z])(?:or|and|[oyu])(?![a-z]| ?=)|[∨∧&]';
/** Any separator but a comma that touches the next character. A second label starts a root too. */
const CLEAR_SEPARATOR = new RegExp(`[,;]? ?(?:${CONJUNCTION})|[;\\n]|,(?= |x)|(?<=[\\d)›π]) (?=x_?\\d? ?=)`, 'g');
const ONE_DECIMAL = /^[-+]? ?(\d+),(\d+)$/;
const SPACED_ROOTS = /^[-+]?[\d./]+( [-+][\d./]+)+$/;
const MULTIPLICITY = / ?\(?(sqrt |solucion )?(doble|double|triple|twice)( sqrt)?\)?/g;

/** Splits at its commas a piece such as `1,2,3` or `1/2,3`, which cannot be one decimal. */
function splitCommas(piece: string, isOnlyPiece: boolean): string[] {
  const decimal = ONE_DECIMAL.exec(piece);
  if (decimal && isOnlyPiece) {
    const [first = '', second = ''] = piece.split(',');
    refuse({ key: 'commaInRoots', values: { first, second } });
  }
  return decimal || /^± ?\d+,\d+$/.test(piece) ? [piece] : splitOutside(piece, /,/g);
}

function readRoot(text: string): Formula {
  if (SPACED_ROOTS.test(text)) refuse({ key: 'separateRoots' });
  const root = attempt(() => readExpression(text));
  if (!(root instanceof Refusal)) return root;
  return refuse(['twoNumbers', 'oneAnswer'].includes(root.reason.key) ? { key: 'separateRoots' } : root.reason);
}

function piecesOf(text: string): string[] {
  const pieces = splitOutside(text, CLEAR_SEPARATOR).map((piece) => withoutLabel(piece, 'set'));
  const [only = ''] = pieces;
  const listed = pieces.length === 1 ? inside(only) : undefined;
  return listed === undefined ? pieces : piecesOf(listed);
}

/** Reads a list of roots from normalised text. A root may hold `±`. */
export function readRoots(text: string): Formula {
  const pieces = piecesOf(text.replace(/\+-|-\+/g, '±').replace(MULTIPLICITY, ''));
  return list(pieces.flatMap((piece) => splitCommas(piece, pieces.length === 1)).map(readRoot));
}
