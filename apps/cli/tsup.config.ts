import { defineConfig } from 'tsup';
import { notices } from '../../tools/notices.mjs';
import { quickInk } from './bundle/quick-ink';
import { requiredBuiltins } from './bundle/required-builtins';

export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node20',
  // One self-contained bundle starts several times faster, and splitting lets each command load only what it needs.
  noExternal: [/.*/],
  splitting: true,
  removeNodeProtocol: false,
  minify: true,
  clean: true,
  loader: { '.abc': 'text' },
  env: { NODE_ENV: 'production', DEV: 'false' },
  esbuildPlugins: [notices, quickInk, requiredBuiltins],
});
