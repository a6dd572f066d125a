import type { Clef } from '../pitch/clef';
import type { Articulation, Ornament } from '../score/marks';

/** Where a stem meets one beam, and several: each has the joints on the left, inside and on the right. */
type Joints = readonly [single: string, multiple: string];

export interface Symbols {
  readonly line: string;
  readonly stem: string;
  readonly filledHead: string;
  readonly hollowHead: string;
  readonly graceHead: string;
  readonly dot: string;
  readonly repeatDot: string;
  /** By the number of beams, from 1. */
  readonly beams: string;
  readonly joints: { readonly up: Joints; readonly down: Joints };
  /** A thin bar line on the top line, an inner one and the bottom one: within the staff, and at its end. */
  readonly barJoints: readonly [inside: string, last: string];
  readonly thickBar: { readonly '[': string; readonly ']': string };
  /** The left corner, the run and the right corner. */
  readonly bracket: string;
  readonly rests: { readonly whole: string; readonly half: string; readonly quarter: string; readonly hook: string };
  readonly marks: Readonly<Record<Articulation | Ornament, string>>;
  readonly segno: string;
  readonly coda: string;
}

export const ASCII: Symbols = {
  line: '-',
  stem: '|',
  filledHead: '@',
  hollowHead: 'O',
  graceHead: 'o',
  dot: '.',
  repeatDot: '*',
  beams: '-=E%&',
  joints: { up: ['+++', '+++'], down: ['+++', '+++'] },
  barJoints: ['+++', '+++'],
  thickBar: { '[': '[', ']': ']' },
  bracket: '[-]',
  rests: { whole: '==', half: '=', quarter: 'z', hook: 'y' },
  marks: {
    staccato: '.',
    staccatissimo: "'",
    tenuto: '-',
    accent: '>',
    marcato: '^',
    fermata: '(.)',
    trill: 'tr',
    mordent: '~|~',
    'inverted-mordent': '~~',
    turn: 'S',
    'inverted-turn': 'S|',
    arpeggio: 'arp',
  },
  segno: '$',
  coda: '(+)',
};

/** Only glyphs of the Windows Glyph List 4, which every console font has. */
export const UNICODE: Symbols = {
  line: '─',
  stem: '│',
  filledHead: '●',
  hollowHead: '○',
  graceHead: '•',
  dot: '.',
  repeatDot: '•',
  beams: '─═≡▒▓',
  joints: { up: ['┌┬┐', '╒╤╕'], down: ['└┴┘', '╘╧╛'] },
  barJoints: ['┬┼┴', '┐┤┘'],
  thickBar: { '[': '▐', ']': '▌' },
  bracket: '┌─┐',
  rests: { whole: '▄▄', half: '▀▀', quarter: 'ξ', hook: 'γ' },
  marks: { ...ASCII.marks, staccato: '·', fermata: '∩', turn: '∞', 'inverted-turn': '∞|' },
  segno: '§',
  coda: 'Φ',
};

/** Each drawing holds its letter on the line that it marks, which is its row number `anchor`. */
export const CLEF_DRAWINGS: Readonly<Record<Clef['sign'], { anchor: number; rows: readonly string[] }>> = {
  G: { anchor: 6, rows: ['  /\\', '  |/', '  /', ' /|', '/ |', '|/|\\', '\\ G )', ' \\|/', ' \\|'] },
  F: { anchor: 1, rows: [' /\\ .', 'F  |', '   |.', '  /', ' /'] },
  C: { anchor: 2, rows: ['|| \\', '||_/', '||C', '|| \\', '||_/'] },
  percussion: { anchor: 1, rows: ['||', '||', '||'] },
};

/** `n` stands for the natural sign, which console fonts lack. */
export function accidentalSign(alter: number): string {
  if (alter === 0) return 'n';
  return alter === 2 ? 'x' : (alter > 0 ? '#' : 'b').repeat(Math.min(3, Math.abs(alter)));
}
