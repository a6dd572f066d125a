import { isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';

const NAMESPACE = 'required';
const LOADER = 'load-builtin';

function sourceOf(name: string): string {
  if (name === LOADER) {
    return "import { createRequire } from 'node:module'; export const load = createRequire(import.meta.url);";
  }
  const loaded = `require('${LOADER}').load('${name}')`;
  // Commander asks for this one at once and never uses it, and it brings all of Node's networking along.
  return name === 'child_process'
    ? `module.exports = { get spawn() { return ${loaded}.spawn; } };`
    : `module.exports = ${loaded};`;
}

/**
 * Loads Node's own modules with `require`. Bundled CommonJS code cannot do otherwise, and `import` would evaluate
 * every lazy part of each, which slows the start.
 */
export const requiredBuiltins: Plugin = {
  name: 'required-builtins',
  setup(build) {
    build.onResolve({ filter: /^[\w:/-]+$/ }, ({ path, importer }) => {
      const isOurs = path === LOADER || (isBuiltin(path) && importer !== LOADER);
      return isOurs ? { path: path.replace(/^node:/, ''), namespace: NAMESPACE } : undefined;
    });
    build.onLoad({ filter: /.*/, namespace: NAMESPACE }, ({ path }) => ({ contents: sourceOf(path) }));
  },
};
