import { plainWords } from '../language';
import type { Jump, Signs } from './model';

const DA_CAPO = /\b(d ?c|da ?capo)\b/;
const DAL_SEGNO = /\b(d ?s|d[ae]l ?segno|dal signo)\b/;
/** What may stand beside "D.C." in a direction. With any other word it is prose, such as "Washington D.C.". */
const JUMP_WORDS =
  /^(d|c|s|dc|ds|da|capo|dacapo|d[ae]l|segno|signo|dalsegno|al|alla|a|la|il|sin|sino|fino|to|the|then|and|e|y|poi|fine?|coda|con|senza|with|without|no|rep\w*|rip\w*|last|time|ad|lib|\d+)$/;

function readJump(words: string): Jump | undefined {
  const found = DA_CAPO.exec(words) ?? DAL_SEGNO.exec(words);
  if (!found) return undefined;
  const until = (/\bcoda\b/.test(words) && 'coda') || (/\bfine?\b/.test(words) && 'fine');
  const spelledOut = found[0].length > 'd c'.length;
  if (!until && !spelledOut && !words.split(' ').every((word) => JUMP_WORDS.test(word))) return undefined;
  return { to: DA_CAPO.test(words) ? 'start' : 'segno', ...(until && { until }) };
}

/**
 * The sign that a direction spells out, in any letter case, or `undefined` for other words.
 * @example signsFromWords('D.C. al Coda'); // { jump: { to: 'start', until: 'coda' } }
 */
export function signsFromWords(text: string): Signs | undefined {
  const words = plainWords(String(text))
    .replace(/𝄌/gu, ' coda ')
    .replace(/𝄋/gu, ' segno ')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  const jump = readJump(words);
  if (jump) return { jump };
  if (/^(to|to the|al|alla|a la|a|da|zur) coda( coda)?( \d+| i+)?$/.test(words)) return { toCoda: true };
  if (/^coda( coda)?( \d+| i+)?$/.test(words)) return { coda: true };
  if (/^(il )?fine?$/.test(words)) return { fine: true };
  return words === 'segno' ? { segno: true } : undefined;
}
