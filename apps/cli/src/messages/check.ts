import { count, defineCatalog } from './catalog';

export interface Tally {
  readonly correct: number;
  readonly wrong: number;
  readonly invalid: number;
  readonly unmarked: number;
}

export const kindNames = defineCatalog({
  en: {
    number: 'number',
    set: 'set',
    matrix: 'matrix',
    limit: 'limit',
    expression: 'expression',
    antiderivative: 'antiderivative',
  },
  es: {
    number: 'número',
    set: 'conjunto',
    matrix: 'matriz',
    limit: 'límite',
    expression: 'expresión',
    antiderivative: 'primitiva',
  },
});

export const checkText = defineCatalog({
  en: {
    file: 'JSON Lines, a JSON array or CSV, with kind, expected and typed in each row; - reads standard input',
    figures: 'Take the name of a figure, such as "half note", as its length in whole notes',
    kinds: (kinds: string) => `Kinds: ${kinds}`,
    headings: { row: 'Row', name: 'Name', typed: 'Answer', verdict: 'Verdict', reason: 'Reason' },
    verdicts: { correct: 'correct', wrong: 'wrong', invalid: 'invalid', unmarked: 'not marked' },
    matches: (expected: string) => `It matches ${expected}.`,
    differs: (reading: string, expected: string) => `Read as ${reading}, but the solution is ${expected}.`,
    summary: (rows: number, { correct, wrong, invalid, unmarked }: Tally) =>
      `${count(rows, 'answer')}: ${correct} correct, ${wrong} wrong, ${invalid} invalid${unmarked ? `, ${unmarked} not marked` : ''}.`,
    row: (row: number) => `row ${row}`,
    more: (rows: number) => `and ${count(rows, 'more row')} could not be marked`,
    noRows: 'there are no answers in it',
    tooManyRows: (limit: number) => `more than the limit of ${limit} rows`,
    notRecord: 'this is not a JSON object with kind, expected and typed',
    missing: (key: string) => `"${key}" is missing`,
    badKind: (kind: string, kinds: string) => `the kind "${kind}" is not one of ${kinds}`,
    badExpected: (expected: string, kind: string) => `the expected answer "${expected}" is not a valid ${kind}`,
    spoilt: (key: string, cell: string) =>
      `a spreadsheet turned "${key}" into "${cell}"; format the column as text and enter it again`,
  },
  es: {
    file: 'JSON Lines, una lista JSON o CSV, con kind, expected y typed en cada fila; - lee la entrada estándar',
    figures: 'Aceptar el nombre de una figura, como «blanca», como su duración en redondas',
    kinds: (kinds) => `Tipos: ${kinds}`,
    headings: { row: 'Fila', name: 'Nombre', typed: 'Respuesta', verdict: 'Veredicto', reason: 'Motivo' },
    verdicts: { correct: 'correcta', wrong: 'incorrecta', invalid: 'no válida', unmarked: 'sin corregir' },
    matches: (expected) => `Coincide con ${expected}.`,
    differs: (reading, expected) => `Se leyó como ${reading}, pero la solución es ${expected}.`,
    summary: (rows, { correct, wrong, invalid, unmarked }) =>
      `${count(rows, 'respuesta')}: ${count(correct, 'correcta')}, ${count(wrong, 'incorrecta')}, ${count(invalid, 'no válida')}${unmarked ? `, ${unmarked} sin corregir` : ''}.`,
    row: (row) => `fila ${row}`,
    more: (rows) => `y ${count(rows, 'fila')} más sin corregir`,
    noRows: 'no contiene ninguna respuesta',
    tooManyRows: (limit) => `supera el límite de ${limit} filas`,
    notRecord: 'esto no es un objeto JSON con kind, expected y typed',
    missing: (key) => `falta «${key}»`,
    badKind: (kind, kinds) => `el tipo «${kind}» no es ninguno de estos: ${kinds}`,
    badExpected: (expected, kind) => `la respuesta esperada «${expected}» no es válida para el tipo ${kind}`,
    spoilt: (key, cell) =>
      `una hoja de cálculo convirtió «${key}» en «${cell}»; da formato de texto a la columna y escríbelo de nuevo`,
  },
});
