import { parseMidi } from 'midi-file';
import { expect, test } from 'vitest';
import { soundingNotes, writeMidi } from '../src';
import { tune } from './support/tunes';

/** The events of a file as another library reads them, with `time` in whole notes. */
function readBack(score, options) {
  const { header, tracks } = parseMidi(writeMidi(score, options));
  return tracks.flatMap((events, track) => {
    let ticks = 0;
    return events.map((event) => {
      ticks += event.deltaTime;
      return { ...event, track, time: ticks / (4 * header.ticksPerBeat) };
    });
  });
}

const only = (type, events) => events.filter((event) => event.type === type);
const pitches = (score, options) => only('noteOn', readBack(score, options)).map(({ noteNumber }) => noteNumber);

test('holds exactly the notes that sound, with repeats unfolded', () => {
  const score = tune('|: (3CD^E [CEG]2- |1 [CEG] (5c/4d/4e/4f/4g/4 z/ TA {d}c :|2 (7:4CDEFGAB |]');
  const events = readBack(score);
  const notes = soundingNotes(score);
  const sorted = (pairs) => pairs.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const found = (type) => sorted(only(type, events).map(({ time, noteNumber }) => [time, noteNumber]));
  expect(found('noteOn')).toEqual(notes.map(({ onset, midi }) => [onset.valueOf(), midi]));
  expect(found('noteOff')).toEqual(
    sorted(notes.map(({ onset, duration, midi }) => [onset.add(duration).valueOf(), midi])),
  );
});

test('states the title, key, tempo and meter, giving a pickup a meter of its own', () => {
  const events = readBack(tune('G | c3 |', 'T:Año\nM:6/8\nQ:3/8=40\nK:Cm'));
  expect(Buffer.from(only('trackName', events)[0].text, 'latin1').toString()).toBe('Año');
  expect(only('keySignature', events)).toMatchObject([{ key: -3, scale: 1 }]);
  expect(only('setTempo', events)).toMatchObject([{ microsecondsPerBeat: 1_000_000 }]);
  expect(only('timeSignature', events)).toMatchObject([
    { time: 0, numerator: 2, denominator: 8 },
    { time: 0.25, numerator: 6, denominator: 8, metronome: 36 },
  ]);
});

test('holds a fermata by slowing the tempo', () => {
  const tempos = only('setTempo', readBack(tune('C HD E2 |')));
  expect(tempos.map(({ time, microsecondsPerBeat }) => `${time} ${microsecondsPerBeat}`)).toEqual([
    '0 500000',
    '0.25 1000000',
    '0.5 500000',
  ]);
});

test('shortens a staccato, and follows dynamics and accents', () => {
  const events = readBack(tune('!p!.C D !>!E !ff!F |'));
  expect(only('noteOff', events)[0].time).toBe(1 / 8);
  expect(only('noteOn', events).map(({ velocity }) => velocity)).toEqual([56, 56, 76, 108]);
});

test.each([
  ['!mordent!G', [67, 66, 67]],
  ['!pralltriller!B', [71, 72, 71]],
  ['!turn!E', [66, 64, 62, 64]],
  ['TE', [64, 66, 64, 66, 64, 66, 64]],
  ['{AB}c', [69, 71, 72]],
  ['!mordent![CG]', [60, 67, 66, 67]],
])('plays %s in its key when asked for ornaments', (music, expected) => {
  expect(pitches(tune(music, 'K:G'), { ornaments: true })).toEqual(expected);
});

test('releases a key before another voice strikes it again', () => {
  const events = readBack(tune('C4 & z C z2 |')).filter(({ type }) => type.startsWith('note'));
  expect(events.map(({ type, time }) => `${type} ${time}`)).toEqual([
    'noteOn 0',
    'noteOff 0.25',
    'noteOn 0.25',
    'noteOff 0.5',
  ]);
});

test.each([12, 20])("gives %i parts their programs, and never the drums' channel", (count) => {
  const score = tune('C4 |');
  const parts = Array.from({ length: count }, (_, part) => ({ ...score.parts[0], program: 40 + (part % 12) }));
  const changes = only('programChange', readBack({ ...score, parts }));
  const programs = new Map(changes.map(({ channel, programNumber }) => [channel, programNumber]));
  expect(changes.map(({ channel }) => programs.get(channel))).toEqual(parts.map(({ program }) => program));
  expect(programs.has(9)).toBe(false);
});

test('writes the bars that are asked for', () => {
  expect(pitches(tune('C4 | D4 :|'), { bars: 'written' })).toEqual([60, 62]);
  expect(pitches(tune('C4 | D4 :|'), { bars: [1, 1] })).toEqual([62, 62]);
});

test('refuses what is not a score, and music longer than the format can time', () => {
  expect(() => writeMidi('X:1')).toThrow(/score must be/);
  expect(() => writeMidi(tune('C80000 |'))).toThrow(/MIDI's limit of 19972 whole notes/);
});
