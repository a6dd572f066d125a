import { MazeError, type MazeErrorValues } from '@laberinto/maze-engine';
import { count, defineCatalog } from './catalog';
import { userError } from './user-error';

/** What the library's line numbers count: the lines of a file, or the rows of a JSON list. */
type Unit = 'line' | 'row';

/** The errors that a user's flags or file can cause. Any other is a fault of the program. */
type UserCode = 'bad-size' | 'too-large' | 'empty-grid' | 'bad-tile' | 'uneven-row' | 'bad-header' | 'wrong-height';

type Explanations = { readonly [Code in UserCode]: (values: MazeErrorValues[Code], unit: Unit) => string };

const UNITS_ES = { line: 'línea', row: 'fila' } as const;

/** A space or an invisible character is shown by its code. */
function nameCharacter(character: string, open: string, close: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{Z}\p{M}]/u.test(character) && character !== ' ' ? `U+${code}` : open + character + close;
}

const mazeErrorText = defineCatalog<Explanations>({
  en: {
    'bad-size': ({ side, value }) => `--${side}: ${value} is even, and must be odd; try ${value - 1} or ${value + 1}`,
    'too-large': ({ width, height, maxSide }) => `${width}×${height} is past the limit of ${maxSide} tiles a side`,
    'empty-grid': () => 'there is no maze in it',
    'bad-tile': ({ line, column, character, wall }, unit) =>
      `${unit} ${line}, column ${column}: ${nameCharacter(character, '"', '"')} is not a tile; write ${wall} for a wall and . for an open tile`,
    'uneven-row': ({ line, expected, found }, unit) =>
      `${unit} ${line}: the row has ${count(found, 'tile')}, but the map is ${expected} wide`,
    'bad-header': ({ line }, unit) =>
      `${unit} ${line}: a .map starts with the lines "type octile", "height N", "width N" and "map"`,
    'wrong-height': ({ expected, found }) =>
      `the header says "height ${expected}", but the map has ${count(found, 'row')}`,
  },
  es: {
    'bad-size': ({ side, value }) =>
      `--${side}: ${value} es par y debe ser impar; prueba con ${value - 1} o ${value + 1}`,
    'too-large': ({ width, height, maxSide }) => `${width}×${height} supera el límite de ${maxSide} casillas por lado`,
    'empty-grid': () => 'no contiene ningún laberinto',
    'bad-tile': ({ line, column, character, wall }, unit) =>
      `${UNITS_ES[unit]} ${line}, columna ${column}: ${nameCharacter(character, '«', '»')} no es una casilla; escribe ${wall} para un muro y . para una casilla libre`,
    'uneven-row': ({ line, expected, found }, unit) =>
      `${UNITS_ES[unit]} ${line}: la fila tiene ${count(found, 'casilla')}, pero el mapa mide ${expected} de ancho`,
    'bad-header': ({ line }, unit) =>
      `${UNITS_ES[unit]} ${line}: un .map empieza con las líneas «type octile», «height N», «width N» y «map»`,
    'wrong-height': ({ expected, found }) =>
      `la cabecera dice «height ${expected}», pero el mapa tiene ${count(found, 'fila')}`,
  },
});

function isUsersFault(error: unknown): error is MazeError<UserCode> {
  return error instanceof MazeError && Object.hasOwn(mazeErrorText.en, error.code);
}

function explain<Code extends UserCode>({ code, values }: MazeError<Code>, text: Explanations, unit: Unit): string {
  return text[code](values, unit);
}

/** Runs a call to maze-engine, and turns an error that the user caused into a `UserError`. */
export function explainMazeErrors<Result>(call: () => Result, unit: Unit = 'line'): Result {
  try {
    return call();
  } catch (error) {
    throw isUsersFault(error) ? userError(mazeErrorText, (text) => explain(error, text, unit)) : error;
  }
}
