import { readingText } from '../messages/reading';
import { UserError } from '../messages/user-error';
import { oneLine } from './safe-text';

export type ReadingText = (typeof readingText)['en'];

const EXCERPT_LENGTH = 40;

export function countLineBreaks(text: string, from: number, to: number): number {
  let breaks = 0;
  for (let at = text.indexOf('\n', from); at !== -1 && at < to; at = text.indexOf('\n', at + 1)) breaks++;
  return breaks;
}

export function lineAt(text: string, offset: number): number {
  return 1 + countLineBreaks(text, 0, offset);
}

/** Enough of a user's text to recognise it on one line. */
export function excerpt(text: string): string {
  const letters = [...oneLine(text.slice(0, 10 * EXCERPT_LENGTH))];
  return letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH - 3).join('')}...` : letters.join('');
}

/** A mistake on one line of a file. */
export function lineError(line: number, cause: (text: ReadingText) => string): UserError {
  return new UserError((language) => `${readingText[language].line(line)}: ${cause(readingText[language])}`);
}
