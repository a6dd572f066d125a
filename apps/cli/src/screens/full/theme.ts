import type { GlyphSet } from '../../formats/glyphs';
import { useLook } from './look';

/** Middle tones, which read on a light background and on a dark one. */
export const COLOURS = {
  gold: '#d78700',
  stone: '#af875f',
  shadow: '#808080',
  blood: '#d75f5f',
  moss: '#00af5f',
  glass: '#0087d7',
  violet: '#af5fd7',
} as const;

const UNICODE_SYMBOLS = {
  life: '♥',
  lostLife: '·',
  restored: '♪',
  missing: '·',
  pointer: '►',
  rule: '─',
  separator: '·',
  done: '√',
  above: '▲',
  below: '▼',
};

const SYMBOLS: Readonly<Record<GlyphSet, typeof UNICODE_SYMBOLS>> = {
  unicode: UNICODE_SYMBOLS,
  ascii: {
    life: '*',
    lostLife: '.',
    restored: '#',
    missing: '.',
    pointer: '>',
    rule: '-',
    separator: '-',
    done: 'x',
    above: '^',
    below: 'v',
  },
};

export function useSymbols(): typeof UNICODE_SYMBOLS {
  return SYMBOLS[useLook().glyphs];
}
