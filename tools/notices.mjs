// The licences of whatever the app's bundle holds, which travel with it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readPackage } from './workspace.mjs';

const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;

/** The folder of each installed package that gave code to the bundle. */
function bundledFolders({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)];
}

function legalFiles({ name, folder }) {
  const files = readdirSync(folder).filter((file) => LEGAL_FILE.test(file));
  if (files.length > 0) return files.map((file) => join(folder, file));
  const kept = join(ROOT, 'tools/licences', `${name}.txt`);
  if (!existsSync(kept)) throw new Error(`${name} ships no licence file. Put its licence in ${kept}.`);
  return [kept];
}

function notice(bundled) {
  const texts = legalFiles(bundled).map((file) => readFileSync(file, 'utf8').trim());
  return [`${bundled.name} ${bundled.version} (${bundled.license})`, ...texts].join('\n\n');
}

/** An esbuild plugin that writes THIRD-PARTY-NOTICES.txt beside the bundle. */
export const notices = {
  name: 'notices',
  setup(build) {
    const { outdir } = Object.assign(build.initialOptions, { metafile: true });
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      const sections = [...new Set(bundledFolders(metafile).map(readPackage).map(notice))].sort();
      const text = ['Laberinto Partitura includes the following software.', ...sections];
      mkdirSync(outdir, { recursive: true });
      writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), `${text.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
    });
  },
};
