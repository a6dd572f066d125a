// The `ts` blocks of a README, as programs that check their own `expression; // => value` lines.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const CLAIM = /^[ \t]*\/\/ => (.+)/;

/** Each block's `code`, and the `line` of the README on which its fence opens. */
export function readExamples(folder) {
  const text = readFileSync(join(folder, 'README.md'), 'utf8');
  return [...text.matchAll(/^( *)```ts\r?\n(.*?)^\1```/gms)].map((match) => ({
    line: text.slice(0, match.index).split('\n').length,
    code: match[2],
  }));
}

function findClaims(code) {
  const claims = [];
  const visit = (node) => {
    const value = ts.isExpressionStatement(node) && CLAIM.exec(code.slice(node.end))?.[1];
    if (value) claims.push({ start: node.getStart(), end: node.end, expression: node.expression.getText(), value });
    else ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true));
  if (claims.length !== code.split('// =>').length - 1) {
    throw new Error('Every `// =>` must follow an expression statement on the same line, or nothing would check it.');
  }
  return claims;
}

/** An example as JavaScript for `node --input-type=TYPE`. Whatever it writes lands in the folder `scratch`. */
export function compileExample(code, type, scratch) {
  const asserted = findClaims(code).reduceRight(
    (text, { start, end, expression, value }) =>
      `${text.slice(0, start)}assertClaim((${expression}), (${value}\n));${text.slice(end)}`,
    code,
  );
  const prelude = `import { deepStrictEqual as assertClaim } from 'node:assert'; process.chdir(${JSON.stringify(scratch)});`;
  const module = type === 'module' ? ts.ModuleKind.ESNext : ts.ModuleKind.CommonJS;
  const { outputText } = ts.transpileModule(`${prelude}\n${asserted}`, {
    compilerOptions: { module, target: ts.ScriptTarget.ES2022, esModuleInterop: true },
  });
  return type === 'module' ? outputText : `(async () => {${outputText}})();`;
}

/** What a strict compiler says of the examples, given the library's built declarations. */
export function typeErrors(folder, examples) {
  const files = new Map(examples.map(({ line, code }) => [join(folder, `README-line-${line}.mts`), code]));
  const options = {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: ['node'],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => files.get(join(name)) ?? ts.sys.readFile(name);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram([...files.keys()], options, host)), host);
}
