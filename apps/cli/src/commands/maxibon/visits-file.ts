import type { Developer } from '@laberinto/maxibon-core';
import { readVisits } from '../../formats/maxibon/read-visits';
import { readingText } from '../../messages/reading';
import { userError } from '../../messages/user-error';
import { blameFile } from '../../system/file-errors';
import { readText } from '../../system/files';
import type { Context } from '../context';

const MAX_MEGABYTES = 128;

/** Reads a file of visits, and tells of any line that it took for a title. */
export async function loadVisits(context: Context, path: string, allowNegative = false): Promise<readonly Developer[]> {
  const { developers, titles } = await readText(context.host, { path, maxMegabytes: MAX_MEGABYTES }, (text) =>
    readVisits(text, { path, allowNegative }),
  );
  for (const title of titles) {
    const notice = userError(readingText, (text) => text.skippedTitle(title.line, title.text));
    context.tell(`laberinto: ${blameFile(path, notice).describe(context.language)}`);
  }
  return developers;
}
