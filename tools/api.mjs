// Compares each library's built declarations with its committed api.txt, or rewrites that with `--update`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { entryPoints, ROOT, readLibraries } from './workspace.mjs';

const libraries = readLibraries();
const program = ts.createProgram(
  libraries.flatMap(entryPoints).map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const original = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const byName = (a, b) => a.name.localeCompare(b.name, 'en');

/** The statements of ours that declare a symbol. A parameter, a member or another package's type has none. */
function statementsOf(symbol) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(({ parent }) => parent && ts.isSourceFile(parent) && !parent.fileName.includes('/node_modules/'));
}

function print(symbol) {
  const texts = statementsOf(symbol).map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.parent));
  return texts.join('\n').replace(/^declare /gm, '');
}

/** An export's declaration, or where it comes from if it is another package's or goes by another name. */
function describeExport(symbol) {
  const target = original(symbol);
  const text = print(target);
  if (!text) return `${symbol.name} (from a dependency)`;
  return target.name === symbol.name ? text : `${symbol.name} = ${text}`;
}

/** Declarations that the exports mention without exporting them. A change to one breaks users all the same. */
function hiddenBehind(exported) {
  const reached = new Set(exported);
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && statementsOf(original(symbol)).length > 0) reached.add(original(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of reached) statementsOf(symbol).forEach(visit);
  return [...reached].filter((symbol) => !exported.includes(symbol)).sort(byName);
}

function exportsOf({ types }) {
  const file = program.getSourceFile(types);
  if (!file) throw new Error(`${types} is missing: run \`pnpm build\`.`);
  return checker.getExportsOfModule(checker.getSymbolAtLocation(file)).toSorted(byName);
}

/** A name that several subpaths export is spelt out under the first, and only named under the others. */
function describeLibrary(library) {
  const seen = new Set();
  const sections = entryPoints(library).map((entry) => {
    const lines = exportsOf(entry).map((symbol) => (seen.has(original(symbol)) ? symbol.name : describeExport(symbol)));
    for (const symbol of exportsOf(entry)) seen.add(original(symbol));
    return [`# ${entry.specifier}`, lines];
  });
  sections.push(['# Mentioned, but not exported', hiddenBehind([...seen]).map(print)]);
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => `${title}\n\n${lines.join('\n')}\n`)
    .join('\n');
}

for (const library of libraries) {
  const file = join(library.folder, 'api.txt');
  const api = describeLibrary(library);
  if (process.argv.includes('--update')) writeFileSync(file, api);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== api) {
    console.error(`${relative(ROOT, file)} differs from the build. Run \`pnpm api\` and review the difference.`);
    process.exitCode = 1;
  }
}
