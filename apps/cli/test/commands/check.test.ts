import { expect, test } from 'vitest';
import { laberinto, scratchFile } from '../support/cli';

const check = (stdin, ...flags) => laberinto(['check', '-', ...flags], { stdin });
const verdicts = async (stdin, ...flags) => (await check(stdin, '--json', ...flags)).json().map((row) => row.verdict);
const ROWS = [
  { kind: 'number', expected: '3/4', typed: '0,75' },
  { kind: 'expression', expected: '1/(2*x)', typed: '1/2x' },
  { kind: 'set', expected: '2, -3', typed: '' },
];
const JSON_LINES = ROWS.map((row) => JSON.stringify(row)).join('\n');

test.each([
  ['JSON Lines', `# Group B\n${JSON_LINES}\n\n`],
  ['a JSON array', JSON.stringify(ROWS, null, 2)],
  ['indented objects', ROWS.map((row) => JSON.stringify(row, null, 2)).join('\n')],
  ['CSV', 'kind,expected,typed\nnumber,3/4,"0,75"\nexpression,1/(2*x),1/2x\n\nset,"2, -3",'],
  [
    'a Spanish spreadsheet',
    '\ufeffRespuesta;Tipo;Esperada\r\n0,75;Número;0,75\r\n1/2x;EXPRESIÓN;1/(2x)\r\n;conjunto;2, -3',
  ],
])('reads %s', async (_, text) => {
  expect(await verdicts(text)).toEqual(['correct', 'wrong', 'invalid']);
});

test('gives a reason for each row, and a summary', async () => {
  const { stdout, stderr, code } = await check(JSON_LINES);
  expect(stdout.split('\n')).toEqual([
    'Row  Answer  Verdict  Reason',
    '  1  0,75    correct  It matches 3/4.',
    '  2  1/2x    wrong    Read as (1/2)x, but the solution is 1/(2*x).',
    '  3          invalid  Type an answer first.',
    '',
    '3 answers: 1 correct, 1 wrong, 1 invalid.',
    '',
  ]);
  expect([stderr, code]).toEqual(['', 0]);
});

test('speaks Spanish, but not in keys or verdicts', async () => {
  const { json } = await check('nombre,kind,expected,typed\nAna,antiderivative,x^2,x²', '--json', '--lang', 'es');
  expect(json()).toEqual([
    { row: 1, name: 'Ana', verdict: 'correct', reason: 'Recuerda la constante de integración: + C.' },
  ]);
});

test('takes numbers and lists that have no quotes', async () => {
  const rows = [
    { kind: 'number', expected: 1e-7, typed: 0.0000001 },
    { kind: 'set', expected: [2, 3], typed: '3; 2' },
    { kind: 'matrix', expected: [[1, 2]], typed: [[1, 2]] },
  ];
  expect(await verdicts(JSON.stringify(rows))).toEqual(['correct', 'correct', 'correct']);
});

test('takes the names of figures when asked', async () => {
  const table = 'kind,expected,typed\nnumber,1/2,blanca';
  expect([await verdicts(table), await verdicts(table, '--figures')]).toEqual([['invalid'], ['correct']]);
});

test.each([
  ['{"kind": "numbr", "expected": "1", "typed": "1"}', 'the kind "numbr" is not one of number, set'],
  ['{"kind": "number", "expected": "1:1e9", "typed": "1"}', 'the expected answer "1:1e9" is not a valid number'],
  ['{"kind": "expression", "expected": "sqrt(-1-x^2)", "typed": "1"}', 'the expected answer'],
  ['{"kind": "number", "expected": "1"}', '"typed" is missing'],
  ['{"kind": "number", "expec', 'this is not a JSON object'],
  ['7', 'this is not a JSON object'],
])('keeps the place of the bad row %s, and marks the others', async (bad, reason) => {
  const good = JSON.stringify(ROWS[0]);
  const path = scratchFile('answers.jsonl', [good, '', bad, good].join('\n'));
  const { json, stderr, code } = await laberinto(['check', path, '--json']);
  expect(json()).toMatchObject([{ verdict: 'correct' }, { row: 2, unmarked: true }, { verdict: 'correct' }]);
  expect(stderr).toContain(`${path}: line 3: ${reason}`);
  expect(code).toBe(1);
});

test('a broken first line spoils no other', async () => {
  expect(await verdicts(`{"kind": "num\n${JSON_LINES}`)).toEqual(['invalid', 'correct', 'wrong', 'invalid']);
});

test.each(['03-Apr', '4-mar', 'Mar-04', '03/04/2026', '3/4/26', '2026-03-04', '#NAME?', '#¿NOMBRE?', '#DIV/0!'])(
  'does not blame the pupil for the cell %s',
  async (cell) => {
    const { stdout, stderr } = await check(`kind,expected,typed\nnumber,3/4,${cell}`);
    expect(stdout).toContain('0 invalid, 1 not marked');
    expect(stderr).toContain(`line 2: a spreadsheet turned "typed" into "${cell}"`);
  },
);

test('undoes the guards that keep a cell as text', async () => {
  const table = `kind,expected,typed\nnumber,'3/4,"=""3/4"""\nexpression,-2*x,=-2x\nnumber,1/1000000,1E-06`;
  expect(await verdicts(table)).toEqual(['correct', 'correct', 'correct']);
});

test('lets no escape code through', async () => {
  const { stdout } = await check(JSON.stringify({ ...ROWS[0], name: '\u001b[2J', typed: '\u001b[31m' }));
  expect(stdout).not.toContain('\u001b');
});

test.each([
  ['', 'the file is empty'],
  ['[]', 'there are no answers in it'],
  ['kind,expected\nnumber,1', 'line 1: the header has no column "typed"'],
])('refuses the file %j', async (text, cause) => {
  expect(await check(text)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
