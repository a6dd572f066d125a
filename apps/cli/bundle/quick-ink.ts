// Changes to Ink's dependencies that remove most of the wait before the title, and between frames.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

const TEXT_MEASURES = fileURLToPath(new URL('../src/screens/full/text-measures.ts', import.meta.url));

export const quickInk: Plugin = {
  name: 'quick-ink',
  setup(build) {
    // React's developer tools, with their WebSocket library.
    build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));

    // Given `fetch`, Yoga loads Node's whole HTTP client to read the WebAssembly from its own data URL.
    build.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) => ({
      contents: `const fetch = undefined;\n${readFileSync(path, 'utf8')}`,
    }));

    // Ink measures and splits every frame's text with `Intl.Segmenter`, which is slow to load and to run.
    build.onResolve({ filter: /^string-width$/ }, () => ({ path: TEXT_MEASURES }));
    build.onLoad(
      { filter: /node_modules[\\/](@alcalzone[\\/]ansi-tokenize|slice-ansi|wrap-ansi)[\\/].*\.js$/ },
      ({ path }) => ({
        contents: `import { QuickSegmenter } from ${JSON.stringify(TEXT_MEASURES)};
        ${readFileSync(path, 'utf8').replaceAll('new Intl.Segmenter', 'new QuickSegmenter')}`,
      }),
    );
  },
};
