import { defineConfig } from 'tsup';
import { notices } from '../../tools/notices.mjs';
import { quickStart } from './bundle/quick-start';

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
  // Bundled CommonJS dependencies still `require` Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  esbuildPlugins: [notices, quickStart],
});
