import { createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';

/** All of an entry point as one script for a browser. Rejects if anything in it needs a module of Node's. */
export async function bundleForBrowser(specifier, folder) {
  const { outputFiles } = await build({
    stdin: { contents: `export * from '${specifier}';`, resolveDir: folder },
    platform: 'browser',
    bundle: true,
    // `sideEffects: false` is the claim under test, so nothing may be dropped on its word.
    ignoreAnnotations: true,
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}

/** Every global, with its own properties and those of its prototype, by name. */
function readGlobals(context) {
  const properties = (prefix, owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(Object(owner))).map(([key, { value, get }]) => [
      prefix + key,
      value ?? get,
    ]);
  const globals = properties('', runInContext('globalThis', context));
  const members = globals.flatMap(([name, value]) => [
    ...properties(`${name}.`, value),
    ...properties(`${name}.prototype.`, value?.prototype),
  ]);
  return new Map([...globals, ...members]);
}

/** Runs a script where Node's globals do not exist, and lists what it changed, printed or scheduled. */
export function sideEffects(script) {
  const effects = [];
  const spies = (names) => Object.fromEntries(names.map((name) => [name, () => effects.push(`called ${name}`)]));
  const context = createContext({
    TextDecoder,
    TextEncoder,
    console: spies(Object.keys(console)),
    ...spies(['setTimeout', 'clearTimeout', 'setInterval', 'queueMicrotask', 'fetch']),
  });
  const before = readGlobals(context);
  runInContext(script, context);
  const after = readGlobals(context);
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (name) => !Object.is(before.get(name), after.get(name)),
  );
  return [...effects, ...changed.map((name) => `changed ${name}`)];
}
