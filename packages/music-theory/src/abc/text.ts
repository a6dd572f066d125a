/** TeX-like accents: `\'e` is é. */
const ACCENTS: Readonly<Record<string, string>> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '=': '\u0304',
  u: '\u0306',
  '.': '\u0307',
  '"': '\u0308',
  o: '\u030a',
  H: '\u030b',
  v: '\u030c',
  c: '\u0327',
  ',': '\u0327',
  ';': '\u0328',
};

/** The same accents in HTML entities: `&eacute;`. */
const ENTITY_ACCENTS: Readonly<Record<string, string>> = {
  grave: '`',
  acute: "'",
  circ: '^',
  tilde: '~',
  breve: 'u',
  uml: '"',
  ring: 'o',
  caron: 'v',
  cedil: 'c',
};

const LETTERS: Readonly<Record<string, string>> = {
  '\\ss': 'ß',
  '\\AE': 'Æ',
  '\\ae': 'æ',
  '\\OE': 'Œ',
  '\\oe': 'œ',
  '\\AA': 'Å',
  '\\aa': 'å',
  '\\/O': 'Ø',
  '\\/o': 'ø',
  '\\DH': 'Ð',
  '\\dh': 'ð',
  '\\TH': 'Þ',
  '\\th': 'þ',
  '\\/L': 'Ł',
  '\\/l': 'ł',
  '&szlig;': 'ß',
  '&AElig;': 'Æ',
  '&aelig;': 'æ',
  '&OElig;': 'Œ',
  '&oelig;': 'œ',
  '&Oslash;': 'Ø',
  '&oslash;': 'ø',
  '&ETH;': 'Ð',
  '&eth;': 'ð',
  '&THORN;': 'Þ',
  '&thorn;': 'þ',
  '&copy;': '©',
  '&iexcl;': '¡',
  '&iquest;': '¿',
  '&amp;': '&',
  '&quot;': '"',
  '&apos;': "'",
  '&lt;': '<',
  '&gt;': '>',
  '&nbsp;': ' ',
};

const ESCAPE = /\\u[\da-fA-F]{4}|\\U[\da-fA-F]{8}|\\[\\%&]|\\[^\s][A-Za-z]|\\"|&#?\w{2,8};/g;

function accented(letter: string, sign: string): string | undefined {
  const composed = (letter + (ACCENTS[sign] ?? '?')).normalize('NFC');
  return composed.length === 1 ? composed : undefined;
}

function decodeEscape(code: string): string | undefined {
  const [, hex, decimal] = /^(?:(?:\\[uU]|&#x)([\da-fA-F]{2,})|&#(\d+));?$/.exec(code) ?? [];
  const codePoint = hex ? Number.parseInt(hex, 16) : Number(decimal);
  if (codePoint <= 0x10ffff) return String.fromCodePoint(codePoint);
  if (code.startsWith('&')) return accented(code.charAt(1), ENTITY_ACCENTS[code.slice(2, -1)] ?? '');
  if (code.length === 2) return code.charAt(1);
  return accented(code.charAt(2), code.charAt(1)) ?? (code.charAt(1) === '"' ? code.slice(1) : undefined);
}

/** Text with its backslash escapes and HTML entities turned into letters. */
export function decodeText(text: string): string {
  return text.replace(ESCAPE, (code) => LETTERS[code] ?? decodeEscape(code) ?? code);
}

/** Text that any field, quoted or not, gives back unchanged. */
export function encodeText(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\\%]|&(?=#?\w+;)/g, '\\$&').replace(/["\]\p{Cc}\u2028\u2029]|^[\s|:]|\s$/gu, escaped);
}

export function withoutComment(line: string): string {
  if (!line.includes('%')) return line;
  for (let at = 0; at < line.length; at += line[at] === '\\' ? 2 : 1) {
    if (line[at] === '%') return line.slice(0, at);
  }
  return line;
}
