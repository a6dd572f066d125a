import fc from 'fast-check';
import { expect, it } from 'vitest';
import styledWidth, { QuickSegmenter } from '../../src/screens/full/text-measures';

const pieces = (segments) => [...segments].map(({ segment, index }) => [segment, index]);

it('splits any text as Intl.Segmenter does', () => {
  const character = fc.oneof(
    fc.integer({ min: 0, max: 0x3ff }).map((code) => String.fromCodePoint(code)),
    fc.integer({ min: 0x2000, max: 0x27ff }).map((code) => String.fromCodePoint(code)),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const [quick, full] = [new QuickSegmenter(), new Intl.Segmenter()];
  const property = fc.property(fc.string({ unit: character, maxLength: 4 }), (text) => {
    expect(pieces(quick.segment(text))).toEqual(pieces(full.segment(text)));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it('measures text without its colours', () => {
  expect(styledWidth('\x1b[38;5;172m山田\x1b[39m ♪ n\u0303')).toBe(8);
});
