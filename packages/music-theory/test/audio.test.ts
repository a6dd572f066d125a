import { expect, test } from 'vitest';
import { barTimes, frequencyOf, INSTRUMENTS, programOf, writeWav } from '../src';
import { tune as plainTune } from './support/tunes';

const RATE = 22_050;

/** A quarter note lasts a second. */
function tune(music, instrument = 'flute') {
  const score = plainTune(music, 'Q:1/4=60');
  return { ...score, parts: score.parts.map((part) => ({ ...part, program: programOf(instrument) })) };
}

const samplesOf = (score, options) => new Int16Array(writeWav(score, options).buffer, 44);
const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
const loudness = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** One term of a Fourier transform, under a Hann window. */
function strengthAt(samples, frequency) {
  let [real, imaginary] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    const sample = samples[at] * Math.sin((Math.PI * at) / samples.length) ** 2;
    real += sample * Math.cos((2 * Math.PI * frequency * at) / RATE);
    imaginary += sample * Math.sin((2 * Math.PI * frequency * at) / RATE);
  }
  return Math.hypot(real, imaginary) / samples.length;
}

function strongest(samples, candidates) {
  const strengths = candidates.map((midi) => strengthAt(samples, frequencyOf(midi)));
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

const range = (first, count, step = 1) => Array.from({ length: count }, (_, index) => first + index * step);

test('writes a mono 16-bit file as long as the music and the ring of the room', () => {
  const wav = Buffer.from(writeWav(tune('C D |'), { sampleRate: 8000 }));
  expect([wav.toString('ascii', 0, 4), wav.toString('ascii', 8, 16), wav.toString('ascii', 36, 40)]).toEqual([
    'RIFF',
    'WAVEfmt ',
    'data',
  ]);
  expect([20, 22, 32, 34].map((at) => wav.readUInt16LE(at))).toEqual([1, 1, 2, 16]);
  expect([4, 24, 28, 40].map((at) => wav.readUInt32LE(at))).toEqual([wav.length - 8, 8000, 16_000, wav.length - 44]);
  expect((wav.length - 44) / 16_000).toBeCloseTo(2.6);
});

test.each(INSTRUMENTS)('the %s is in tune within 5 cents, from bass to treble', (instrument) => {
  const samples = samplesOf(tune("G,, ^C A e' |", instrument));
  [43, 61, 69, 88].forEach((midi, second) => {
    const note = between(samples, second + 0.1, second + 0.9);
    expect(strongest(note, range(midi - 6, 13))).toBe(midi);
    // Vibrato spreads a pitch, so it is measured at its centre of power.
    const near = range(midi - 0.4, 21, 0.04).map((pitch) => [pitch, strengthAt(note, frequencyOf(pitch)) ** 2]);
    const total = (term) => near.reduce((sum, entry) => sum + term(entry), 0);
    expect(total(([pitch, power]) => pitch * power) / total(([, power]) => power)).toBeCloseTo(midi, 1);
  });
});

test('no two instruments have the same spectrum and envelope', () => {
  const prints = INSTRUMENTS.map((instrument) => {
    const samples = samplesOf(tune('A,2 |', instrument));
    const start = between(samples, 0.05, 0.25);
    const harmonics = range(1, 8).map((harmonic) => strengthAt(start, 220 * harmonic));
    const sustain = loudness(between(samples, 1.5, 1.8)) / loudness(start);
    return [...harmonics.map((strength) => strength / Math.hypot(...harmonics)), sustain];
  });
  prints.forEach((print, index) => {
    for (const other of prints.slice(0, index)) {
      expect(Math.hypot(...print.map((value, at) => value - other[at])), INSTRUMENTS[index]).toBeGreaterThan(0.1);
    }
  });
});

test.each(INSTRUMENTS)('the %s neither clicks nor clips', (instrument) => {
  // A click is a jump between two samples that is larger than any which the held tone makes.
  const steepest = (samples) => peak(samples.slice(1).map((sample, at) => sample - samples[at]));
  const held = steepest(samplesOf(tune('C,4 |', instrument)));
  const detached = samplesOf(tune('.C, C,/8 z/ C,/ z/ C,/32 z C, |', instrument));
  expect(steepest(detached)).toBeLessThan(1.5 * held);
  expect([detached[0], detached.at(-1)]).toEqual([0, 0]);
  expect(peak(samplesOf(tune("!ffff![C,,C,G,CEGcegc']2 |", instrument)))).toBeLessThan(0.9 * 32_768);
});

test('detaches a staccato, parts repeated notes and joins tied ones', () => {
  const dip = (music, from, to) => {
    const samples = samplesOf(tune(music));
    return loudness(between(samples, from, to)) / loudness(between(samples, 0.2, 0.4));
  };
  expect(dip('.A A |', 0.7, 0.9)).toBeLessThan(0.1);
  expect(dip('A A |', 0.7, 0.9)).toBeGreaterThan(0.8);
  expect(dip('A A |', 0.99, 1.01)).toBeLessThan(0.5);
  expect(dip('A- A |', 0.99, 1.01)).toBeGreaterThan(0.8);
});

test('plays louder as the dynamics rise, in a fragment too', () => {
  const score = tune('!pp!A | A | !mf!A | !>!A |');
  const [soft, stillSoft, usual, accented] = range(0, 4).map((bar) => loudness(samplesOf(score, { bars: [bar] })));
  expect(stillSoft).toBe(soft);
  expect(usual).toBeGreaterThan(2 * soft);
  expect(accented).toBeGreaterThan(1.2 * usual);
});

test.each(['TA', 'HTA'])('alternates the notes of %s at the same speed', (music) => {
  const samples = samplesOf(tune(music));
  const heard = range(0, 6).map((index) => strongest(between(samples, 0.07 * index, 0.07 * (index + 1)), range(65, 9)));
  expect(heard).toEqual([69, 71, 69, 71, 69, 71]);
});

test('times each bar through repeats, fermatas and changes of tempo, as the sound does', () => {
  const score = tune('C | HD :| [Q:1/4=120] E2 |');
  const times = barTimes(score);
  expect(times.map(({ bar, start, end }) => `${bar} ${start}-${end}`)).toEqual([
    '0 0-1',
    '1 1-3',
    '0 3-4',
    '1 4-6',
    '2 6-7',
  ]);
  const samples = samplesOf(score);
  expect(times.map(({ start, end }) => strongest(between(samples, start, end), range(55, 15)))).toEqual([
    60, 62, 60, 62, 64,
  ]);
});

test('writes silence for rests', () => {
  expect(peak(samplesOf(tune('z2 |')))).toBe(0);
});

test('refuses bad options and sound past its limits', () => {
  expect(() => writeWav(tune('C |'), { sampleRate: 1 })).toThrow(/sampleRate must be/);
  expect(() => writeWav(tune('C |'), { bars: [1] })).toThrow(/from 0 to 0/);
  expect(() => writeWav(tune('C1801 |'))).toThrow(/30 minutes/);
  expect(() => writeWav(tune(`[${'CEG'.repeat(9)}]1700 |`))).toThrow(/12 hours/);
});
