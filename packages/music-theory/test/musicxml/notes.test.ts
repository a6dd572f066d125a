import { expect, test } from 'vitest';
import { CLEFS, formatMeter, formatPitch, parseMusicXml } from '../../src';
import { backup, direction, divisions, forward, heard, note, readMeasures, scoreXml } from '../support/musicxml';

const eventsOf = (score, bar = 0, voice = 0) => score.parts[0].bars[bar].voices[voice].events;
const TRIPLET =
  '<type>eighth</type><time-modification><actual-notes>3</actual-notes><normal-notes>2</normal-notes></time-modification>';

test('follows backup and forward, and does not pad a short bar', () => {
  const score = readMeasures(
    divisions(2) + note('E5', 4) + backup(4) + forward(1) + note('C4', 1, '<voice>2</voice>'),
    note('F#5', 2),
  );
  expect(heard(score)).toEqual(['0 E5 1/2', '1/8 C4 1/8', '1/2 F#5 1/4']);
});

test('stops a backup at the start of its bar', () => {
  expect(heard(readMeasures(note('C4', 1), note('D4', 1) + backup(9) + note('F4', 1)))).toEqual([
    '0 C4 1/4',
    '1/4 D4 1/4',
    '1/4 F4 1/4',
  ]);
});

test('follows a change of divisions, and decimal durations', () => {
  const score = readMeasures(divisions(1) + note('C4', 1.5) + divisions(8) + note('D4', 4) + note('E4', 8));
  expect(heard(score)).toEqual(['0 C4 3/8', '3/8 D4 1/8', '1/2 E4 1/4']);
});

test('restores the exact tuplets that a file rounds to its divisions', () => {
  const triplet = ['C4', 'D4', 'E4'].map((name) => note(name, 85, TRIPLET)).join('');
  const score = readMeasures(divisions(256) + triplet + backup(170) + note('G4', 85, `<voice>2</voice>${TRIPLET}`));
  expect(heard(score)).toEqual(['0 C4 1/12', '1/12 D4 1/12', '1/12 G4 1/12', '1/6 E4 1/12']);
  expect(score.bars[0].duration.toFraction()).toBe('1/4');
  expect(eventsOf(score)[0].value).toEqual({ figure: 'eighth', dots: 0, tuplets: [{ actual: 3, normal: 2 }] });
});

test.each([
  ['in the last note', [36, 36, 36, 36, 36, 36, 40]],
  ['by moving', [37, 37, 37, backup(1), 37, 37, 37, 37, backup(2)]],
])('keeps a septuplet exact when the file makes up for its rounding %s', (_, steps) => {
  const septuplet = TRIPLET.replace('eighth', '16th').replace('>3<', '>7<').replace('>2<', '>4<');
  const notes = steps.map((step) => (typeof step === 'number' ? note('C4', step, septuplet) : step)).join('');
  const events = eventsOf(readMeasures(divisions(256) + notes + note('D4', 256)));
  expect(events.map(({ onset }) => onset.mul(28).toFraction()).join(' ')).toBe('0 1 2 3 4 5 6 7');
});

test('keeps the length of each note of a chord', () => {
  const score = readMeasures(note('C4', 2) + note('E4', 2, '<chord/>') + note('G4', 1, '<chord/>') + note('D4', 1));
  expect(heard(score)).toEqual(['0 C4 1/2', '0 E4 1/2', '0 G4 1/4', '1/2 D4 1/4']);
  expect(eventsOf(score)[0].notes).toHaveLength(2);
});

test.each(['<tie type="start"/>', '<notations><tied type="start"/></notations>'])('ties with %s', (tie) => {
  expect(heard(readMeasures(note('C4', 1, tie), note('C4', 1) + note('C4', 1)))).toEqual(['0 C4 1/2', '1/2 C4 1/4']);
});

test('gives grace notes no time, and cue and unpitched notes no sound', () => {
  const drum = '<note><unpitched/><duration>1</duration></note>';
  const score = readMeasures(
    note('D4', 0, '<grace/>') + note('C4', 1) + note('A4', 1, '<cue/>') + drum + note('E4', 1),
  );
  expect(heard(score)).toEqual(['0 C4 1/4', '3/4 E4 1/4']);
  expect(eventsOf(score)[0].graces.map((pitch) => formatPitch(pitch))).toEqual(['D4']);
  expect(score.warnings).toMatchObject([{ code: 'skipped', values: { text: '<unpitched>' }, part: 0, bar: 0 }]);
});

test("does not give one voice's last grace notes to the next voice", () => {
  const score = readMeasures(note('C5', 4) + note('D5', 0, '<grace/>') + backup(4) + note('C4', 4, '<voice>2</voice>'));
  expect(eventsOf(score, 0, 1)[0].graces).toBeUndefined();
});

test.each([
  ['<diatonic>-1</diatonic><chromatic>-2</chromatic>', 'Bb3'],
  ['<chromatic>-3</chromatic>', 'A3'],
  ['<diatonic>-1</diatonic><chromatic>-2</chromatic><octave-change>-1</octave-change>', 'Bb2'],
])('sounds a transposing instrument: %s', (interval, pitch) => {
  const score = readMeasures(divisions(1, `<transpose>${interval}</transpose>`) + note('C4', 4));
  expect(heard(score)).toEqual([`0 ${pitch} 1`]);
});

test('puts the top staff first, and gives a lower one its clef', () => {
  const left = note('C3', 4, '<voice>5</voice><staff>2</staff>');
  const score = readMeasures(left, note('E5', 4, '<voice>1</voice><staff>1</staff>') + backup(4) + left);
  const voices = score.parts[0].bars.map((bar) => bar.voices.map(({ events, clef }) => [events.length, clef]));
  expect(voices[0]).toEqual([
    [0, undefined],
    [1, CLEFS.bass],
  ]);
  expect(voices[1][0]).toEqual([1, undefined]);
});

test('reads keys, clefs and meters, and takes an empty measure as a rest', () => {
  const key = '<key><fifths>-3</fifths><mode>minor</mode></key><clef><sign>C</sign><line>4</line></clef>';
  const time = '<time><beats>3+2</beats><beat-type>8</beat-type><beats>1</beats><beat-type>4</beat-type></time>';
  const score = readMeasures(divisions(2, key + time), note('C4', 7));
  expect(score.parts[0].bars[1]).toMatchObject({ key: { fifths: -3, mode: 'minor' }, clef: CLEFS.tenor });
  expect(formatMeter(score.bars[1].meter)).toBe('3+2+2/8');
  expect(heard(score)).toEqual(['7/8 C4 7/8']);
});

test('reads articulations and ornaments', () => {
  const marks =
    '<articulations><staccato/><strong-accent/></articulations><ornaments><trill-mark/></ornaments><fermata/>';
  expect(eventsOf(readMeasures(note('C4', 1, `<notations>${marks}</notations>`)))[0]).toMatchObject({
    articulations: ['staccato', 'marcato', 'fermata'],
    ornaments: ['trill'],
  });
});

test.each(
  Object.entries({ pp: 'pp', mf: 'mf', fffff: 'ffff', fp: 'p', sfp: 'p', sf: 'sfz', rfz: 'sfz', n: undefined }),
)('reads the dynamic %s as %s', (written, dynamic) => {
  const score = readMeasures(direction(`<dynamics><${written}/></dynamics>`) + note('C4', 1));
  expect(eventsOf(score)[0].dynamic).toBe(dynamic);
});

test('reads a timewise score as its partwise twin', () => {
  const parts = [
    [note('E5', 4), note('D5', 4)],
    [note('C3', 4), note('G3', 4)],
  ];
  const measure = (bar) =>
    `<measure>${parts.map((part, at) => `<part id="P${at}">${part[bar]}</part>`).join('')}</measure>`;
  const timewise = parseMusicXml(`<score-timewise>${measure(0)}${measure(1)}</score-timewise>`);
  expect(timewise).toEqual(parseMusicXml(scoreXml(parts)));
  expect(heard(timewise)).toEqual(['0 E5 1', '0 C3 1', '1 D5 1', '1 G3 1']);
});

test('gives every part as many bars as the longest', () => {
  const score = parseMusicXml(scoreXml([[note('C4', 4)], [note('E4', 2), note('F4', 4)]]));
  expect(score.parts.map(({ bars }) => bars.length)).toEqual([2, 2]);
  expect(heard(score)).toEqual(['0 C4 1', '0 E4 1/2', '1 F4 1']);
});
