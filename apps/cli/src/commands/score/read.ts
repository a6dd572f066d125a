import { existsSync } from 'node:fs';
import { parseAbc } from '@laberinto/music-theory/abc';
import { MusicError, type ParsedScore } from '@laberinto/music-theory/score';
import { builtInWork, WORK_IDS } from '../../challenges/works';
import { fold } from '../../formats/fold';
import { suggest } from '../../formats/suggest';
import { fileText } from '../../messages/files';
import { musicUserError } from '../../messages/music-errors';
import { scoreText } from '../../messages/score';
import { UserError, userError } from '../../messages/user-error';
import { decodeText } from '../../system/decode';
import { readBytes } from '../../system/files';
import type { Context } from '../context';

const MAX_MEGABYTES = { any: 64, abc: 8 };

/** The library's errors become the user's, in their language. Any other passes unchanged. */
export function translated<Failure>(error: Failure): Failure | UserError {
  return error instanceof MusicError ? musicUserError(error) : error;
}

function textOf(bytes: Uint8Array): string | undefined {
  try {
    return decodeText(bytes);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

const isZip = (bytes: Uint8Array): boolean => Buffer.from(bytes.subarray(0, 3)).toString() === 'PK\x03';

async function parseTunes(bytes: Uint8Array): Promise<ParsedScore[]> {
  const text = textOf(bytes);
  if (isZip(bytes) || text?.trimStart().startsWith('<')) {
    const { parseMusicXml } = await import('@laberinto/music-theory/musicxml');
    return [parseMusicXml(text && !isZip(bytes) ? text : bytes)];
  }
  if (text?.trim() === '') throw userError(scoreText, (messages) => messages.empty);
  if (!text || !/^[ \t]*[XK]:/m.test(text)) throw userError(scoreText, (messages) => messages.notScore);
  if (text.length > MAX_MEGABYTES.abc * 2 ** 20)
    throw userError(fileText, (messages) => messages.tooLarge(MAX_MEGABYTES.abc));
  return parseAbc(text);
}

/** The tunes of a built-in work, a file or standard input. The format is told from the content. */
export async function readTunes({ host }: Context, source: string): Promise<ParsedScore[]> {
  const work = builtInWork(fold(source));
  if (work) return [{ ...work.score, warnings: [] }];
  if (source !== '-' && !/[./\\]/.test(source) && !existsSync(source)) {
    throw userError(scoreText, (text) => text.noSuchWork(source, suggest(source, WORK_IDS)));
  }
  return readBytes(host, { path: source, maxMegabytes: MAX_MEGABYTES.any }, (bytes) =>
    parseTunes(bytes).catch((error: unknown) => Promise.reject(translated(error))),
  );
}
