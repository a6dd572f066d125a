import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  CLEFS,
  clefName,
  formatInterval,
  formatKey,
  formatPitch,
  frequencyOf,
  INSTRUMENTS,
  instrumentOf,
  intervalBetween,
  keySignature,
  MODES,
  midiOf,
  parseInterval,
  parseKey,
  parsePitch,
  pitchFromMidi,
  programOf,
  STEPS,
  scaleOf,
  staffPosition,
  transpose,
} from '../src';

const anyPitch = fc.record({
  step: fc.constantFrom(...STEPS),
  alter: fc.integer({ min: -2, max: 2 }),
  octave: fc.integer({ min: -1, max: 9 }),
});
const names = (pitches) => pitches.map((pitch) => formatPitch(pitch)).join(' ');

it.each([
  ['Do♯4', 61],
  ['bb3', 58],
  ['Cb4', 59],
  ['B#3', 60],
  ['Fx2', 43],
  ['SOL4', 67],
  ['Fab4', 64],
  ['C-1', 0],
])('%s is MIDI %i', (name, midi) => {
  expect(midiOf(name)).toBe(midi);
});

it('reads back every name, and every interval', () => {
  fc.assert(
    fc.property(anyPitch, anyPitch, fc.constantFrom('en', 'es'), fc.boolean(), (from, to, language, unicode) => {
      expect(parsePitch(formatPitch(from, { language, unicode }))).toEqual(from);
      expect(transpose(from, formatInterval(intervalBetween(from, to)))).toEqual(to);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  ['C4', 'F#4', 'A4'],
  ['C4', 'Gb4', 'd5'],
  ['E4', 'C4', '-M3'],
  ['B3', 'Ab4', 'd7'],
  ['C4', 'D5', 'M9'],
])('%s to %s is %s', (from, to, name) => {
  expect(formatInterval(intervalBetween(from, to))).toBe(name);
});

it('spells MIDI numbers and tunes them', () => {
  expect(names([pitchFromMidi(70), pitchFromMidi(70, { flats: true }), pitchFromMidi(71, { flats: true })])).toBe(
    'A#4 Bb4 B4',
  );
  expect(frequencyOf('C4')).toBeCloseTo(261.626, 3);
  expect(frequencyOf(81, 415)).toBe(830);
});

it.each([
  ['Am', ''],
  ['Eb', 'Bb Eb Ab'],
  ['E dorian', 'F# C#'],
  ['Sol menor', 'Bb Eb'],
  ['G#', 'F## C# G# D# A# E# B#'],
])('%s has the signature "%s"', (key, signature) => {
  expect(names(keySignature(key))).toBe(signature);
});

it('names every key so that it reads back, and its scale has its signature', () => {
  for (const mode of MODES) {
    for (let fifths = -7; fifths <= 7; fifths++) {
      const key = { fifths, mode };
      expect(parseKey(formatKey(key, { language: 'es' }))).toEqual(key);
      const scale = scaleOf(`${formatKey(key).split(' ')[0]}4`, mode);
      expect(scale.reduce((sum, { alter }) => sum + alter, 0)).toBe(fifths);
    }
  }
});

it('places middle C under every clef', () => {
  const clefs = [CLEFS.treble, CLEFS.bass, CLEFS.alto, CLEFS.tenor, { ...CLEFS.treble, octave: -1 }];
  expect(clefs.map((clef) => staffPosition('C4', clef))).toEqual([-2, 10, 4, 6, 5]);
  expect(clefs.map((clef) => clefName(clef, 'es'))).toEqual(['sol', 'fa', 'do en 3.ª', 'do en 4.ª', 'sol -8']);
});

it('knows an instrument by its program, or else by its name', () => {
  for (const instrument of INSTRUMENTS) expect(instrumentOf({ program: programOf(instrument) })).toBe(instrument);
  const parts = ['Violoncello', 'Alto Flute', 'Tenor', 'Órgano', 'Theremin'].map((name) => ({ name }));
  expect(parts.map(instrumentOf)).toEqual(['cello', 'flute', 'choir', 'organ', 'piano']);
});

it.each([
  () => parsePitch('C'),
  () => parsePitch('H4'),
  () => midiOf({ step: 'C' }),
  () => parseInterval('P3'),
  () => parseInterval('m5'),
  () => parseKey('C bebop'),
  () => scaleOf('C4', 'constructor'),
  () => staffPosition('C4', 'treble'),
  () => pitchFromMidi(60.5),
  () => formatPitch(undefined),
])('refuses %s', (call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'MusicError', code: 'bad-argument' }));
});
