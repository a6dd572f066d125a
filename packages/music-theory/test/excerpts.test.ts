import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkScore, isPickup, selectPart, sliceBars, soundingNotes, topLine } from '../src';
import { anyScore } from './support/any-score';
import { attacks, pitches, route, tune } from './support/tunes';

describe('sliceBars', () => {
  it.each([
    ['A | B :| C | D :|', 1, 4, 'BCDCD'],
    ['A |: B | C :| D |', 0, 2, 'AB'],
    ['A |: B |1 C :|2 D || E |', 1, 4, 'BCBD'],
    ['A | S B !fine! | C !D.S.! | D |', 1, 3, 'BCB'],
    ['A | B !fine! | C !D.C.! |', 1, 3, 'BC'],
  ])('%s from %i to %i plays %s, with no sign left dangling', (body, from, to, played) => {
    const slice = sliceBars(tune(body, 'L:1'), from, to);
    expect([route(slice), checkScore(slice)]).toEqual([played, []]);
  });

  it('keeps the key, the tempo and the dynamic in force', () => {
    const slice = sliceBars(tune('C4 | [K:D] [Q:1/4=50] !pp! C4 | F4 |'), 2);
    expect(slice.bars[0].tempo.bpm).toBe(50);
    expect(soundingNotes(slice)).toMatchObject([{ midi: 66, dynamic: 'pp' }]);
  });

  it.each([
    [-1, 1],
    [1, 1],
    [0, 3],
    [0.5, 1],
  ])('refuses %d to %d', (from, to) => {
    expect(() => sliceBars(tune('C4|D4|'), from, to)).toThrow(expect.objectContaining({ code: 'bad-bar-range' }));
  });
});

describe('topLine', () => {
  it('takes the first part with notes, its highest voice and the top of its chords', () => {
    expect(pitches(topLine(tune('V:1\nZ2|\nV:2\nC4 & [Ge]2 d2 | E4 & [K:bass] c4 |')))).toBe('E5 D5 E4');
  });

  it('fills every bar with one line of single notes', () => {
    fc.assert(
      fc.property(anyScore, (score) => {
        const { parts } = topLine(score);
        expect(parts).toHaveLength(1);
        for (const [index, { voices }] of parts[0].bars.entries()) {
          let time = 0;
          for (const { onset, duration, notes } of voices.flatMap(({ events }) => events)) {
            expect(onset.equals(time) && notes.length <= 1).toBe(true);
            time = onset.add(duration);
          }
          expect(score.bars[index].duration.equals(time)).toBe(true);
        }
      }),
      { seed: 4, numRuns: 60 },
    );
  });
});

it('selects a part, and plays any list of bars', () => {
  const score = tune('V:1\nc4|d4|\nV:2\nC4-|C4|');
  expect(attacks(selectPart(score, 1), { bars: [1, 0, 1] })).toBe('C4@0+1 C4@1+2');
  expect(() => selectPart(score, 2)).toThrow(expect.objectContaining({ code: 'no-such-part' }));
  expect(() => soundingNotes(score, { bars: [2] })).toThrow(expect.objectContaining({ code: 'bad-argument' }));
  expect(() => soundingNotes([score])).toThrow(expect.objectContaining({ code: 'bad-argument' }));
});

describe('checkScore', () => {
  it.each([
    'G | c4 | c3 |]',
    'G | c4 | c4 |]',
    '|: G | c3 :|: G | c4 |1 c3 :|2 c4 |]',
    'c4 | c2 | c2 | c4 |]',
    'M:none\nc7 | c |',
  ])('accepts %j', (body) => {
    expect(checkScore(tune(body))).toEqual([]);
  });

  it.each([
    ['c4 | c3 | c4 |]', { code: 'bar-too-short', bar: 1, values: { length: '3/4', capacity: '1' } }],
    ['c5 | c4 |]', { code: 'bar-too-long', bar: 0 }],
    ['G | c4 | c2 |]', { code: 'bar-too-short', bar: 2 }],
    ['V:1\nc4 | c4 |\nV:2\nC4 | C3 |', { code: 'bar-too-short', bar: 1, part: 1 }],
  ])('finds the fault in %j', (body, problem) => {
    expect(checkScore(tune(body))).toMatchObject([problem]);
  });

  it('tells pickups from other short bars', () => {
    const score = tune('G | c3 :| G | c2 | c4 |]');
    expect(score.bars.map((_, bar) => isPickup(score, bar))).toEqual([true, false, true, false, false]);
  });
});
