import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, it } from 'vitest';
import {
  barCapacity,
  beatsOf,
  durationOf,
  FIGURES,
  figureName,
  formatMeter,
  meterKind,
  missingFromBar,
  noteValueOf,
  parseMeter,
  secondsOf,
  spellDuration,
} from '../src';

const TRIPLET = { actual: 3, normal: 2 };

it.each([
  ['breve', '2'],
  ['128th', '1/128'],
  [{ figure: 'half', dots: 3 }, '15/16'],
  [{ figure: 'breve', dots: 1 }, '3'],
  [{ figure: 'eighth', tuplets: [TRIPLET, { actual: 5, normal: 4 }] }, '1/15'],
])('%j lasts %s', (written, length) => {
  expect(durationOf(written).toFraction()).toBe(length);
});

it('finds the figure of every dotted length, and of no other', () => {
  for (const figure of FIGURES) {
    for (const dots of [0, 1, 2, 5]) expect(noteValueOf(durationOf({ figure, dots }))).toEqual({ figure, dots });
  }
  expect(['5/8', '1/3', 0, 4, '1/256'].map((length) => noteValueOf(length))).toEqual(Array(5).fill(undefined));
  expect(noteValueOf('1/12', [TRIPLET])).toEqual({ figure: 'eighth', dots: 0, tuplets: [TRIPLET] });
});

it('spells a length with figures that add up to it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 700 }), fc.constantFrom(4, 128, 12, 40), fc.nat(3), (n, d, maxDots) => {
      const values = spellDuration(`${n}/${d}`, { maxDots });
      expect(values.reduce((sum, value) => sum.add(durationOf(value)), new Fraction(0))).toEqual(new Fraction(n, d));
      expect(values.every(({ dots }) => dots <= maxDots)).toBe(true);
    }),
    { seed: 1 },
  );
  expect(spellDuration('1/256')).toBeUndefined();
});

it('names figures in both languages', () => {
  expect(figureName({ figure: '16th', dots: 2 })).toBe('double-dotted sixteenth note');
  expect(figureName({ figure: '32nd', dots: 4 }, 'es', { plural: true })).toBe('fusas con 4 puntillos');
  expect(figureName('half', 'es', { rest: true, plural: true })).toBe('silencios de blanca');
});

it.each([
  ['C|', 'simple', '1', '1/2 1/2'],
  ['3/8', 'simple', '3/8', '1/8 1/8 1/8'],
  ['6/4', 'compound', '3/2', '3/4 3/4'],
  ['6/16', 'compound', '3/8', '3/16 3/16'],
  ['5/4', 'irregular', '5/4', '1/4 1/4 1/4 1/4 1/4'],
  ['7/8', 'irregular', '7/8', '1/4 1/4 3/8'],
  ['(3+2+2)/8', 'additive', '7/8', '3/8 1/4 1/4'],
])('%s is %s, holds %s and beats %s', (meter, kind, capacity, beats) => {
  expect(meterKind(meter)).toBe(kind);
  expect(barCapacity(meter).toFraction()).toBe(capacity);
  expect(beatsOf(meter).map((beat) => beat.toFraction())).toEqual(beats.split(' '));
});

it('says what a bar lacks, and how long it takes', () => {
  expect(formatMeter(parseMeter(' 2 + 3 / 8 '))).toBe('2+3/8');
  expect(missingFromBar('2/4', ['1/4', 0.375]).toFraction()).toBe('-1/8');
  expect(secondsOf('3/4', { beat: '3/8', bpm: 40 })).toBe(3);
});

it.each([
  () => durationOf('crotchet'),
  () => durationOf(null),
  () => durationOf({ figure: 'half', dots: -1 }),
  () => durationOf({ figure: 'half', tuplets: [{ actual: 0, normal: 2 }] }),
  () => noteValueOf('a lot'),
  () => spellDuration('-1/4'),
  () => figureName('half', 'fr'),
  () => parseMeter('3/0'),
  () => barCapacity(undefined),
  () => secondsOf(1, { beat: 1, bpm: 0 }),
])('refuses %s', (call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'MusicError', code: 'bad-argument' }));
});
