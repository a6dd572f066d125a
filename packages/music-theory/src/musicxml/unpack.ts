import { Unzip, UnzipInflate } from 'fflate';
import { badArgument, MusicError } from '../errors';
import { attribute, child } from './element';
import { MAX_BYTES, MAX_MEGABYTES } from './limits';
import { createVocabulary } from './vocabulary';
import { parseXml } from './xml';

/** Every browser and runtime has it, but the language's own types do not. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** Small, so that the size limit stops an archive that lies about its contents before it has unpacked much. */
const CHUNK_BYTES = 16 * 1024;
const CONTAINER = /(^|\/)META-INF\/container\.xml$/i;
const SCORE_FILE = /^(?!.*(META-INF|__MACOSX)\/).*\.(music)?xml$/i;

function refuseOver(size: number): void {
  if (size > MAX_BYTES) throw new MusicError('xml-too-large', { megabytes: MAX_MEGABYTES });
}

/** Goes by the bytes rather than the declaration, which is often left behind when a file is saved again. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function join(chunks: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** The text of the first file in an archive whose name is wanted. */
function extract(archive: Uint8Array, isWanted: (name: string) => boolean): string | undefined {
  const chunks: Uint8Array[] = [];
  const file = { found: false, complete: false, size: 0 };
  const unzip = new Unzip((entry) => {
    if (file.found || !isWanted(entry.name)) return;
    file.found = true;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      file.size += chunk.length;
      refuseOver(file.size);
      chunks.push(chunk);
      file.complete = isLast;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < archive.length && !file.complete; at += CHUNK_BYTES) {
      unzip.push(archive.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= archive.length);
    }
  } catch (error) {
    if (!file.complete) throw error instanceof MusicError ? error : new MusicError('bad-archive', {});
  }
  if (file.found && !file.complete) throw new MusicError('bad-archive', {});
  return file.found ? decode(join(chunks, file.size)) : undefined;
}

/** The score that an .mxl's container names or, failing that, its first XML file. */
function extractScore(archive: Uint8Array): string {
  const container = extract(archive, (name) => CONTAINER.test(name));
  const root =
    container && parseXml(container, createVocabulary({ plain: 'container rootfiles', attributes: 'rootfile' }));
  const path = root && attribute(child(child(root, 'rootfiles'), 'rootfile'), 'full-path');
  const text = (path && extract(archive, (name) => name === path)) || extract(archive, (name) => SCORE_FILE.test(name));
  if (text === undefined) throw new MusicError('not-musicxml', {});
  return text;
}

/** The XML in a text, or in the bytes of a plain or compressed file. */
export function unpack(input: string | Uint8Array | ArrayBuffer): string {
  if (typeof input === 'string') {
    refuseOver(input.length);
    return input;
  }
  const bytes = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (!ArrayBuffer.isView(bytes)) throw badArgument('input', 'text or bytes', input);
  refuseOver(bytes.length);
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  return isZip ? extractScore(bytes) : decode(bytes);
}
