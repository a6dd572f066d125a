import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));

export default defineConfig({
  // Like the bundle, tests take the libraries from source.
  resolve: { alias: [{ find: /^@laberinto\/([^/]+)(.*)$/, replacement: `${packages}/$1/src$2/index.ts` }] },
  oxc: { jsx: { runtime: 'automatic' } },
  // Only a guard against hangs: no test measures time.
  test: { testTimeout: 180_000 },
});
