import { describe, expect, it } from 'vitest';
import { CLEFS, parseAbc, soundingNotes } from '../src';
import { attacks, lengths, pitches, tune } from './support/tunes';

describe('a file', () => {
  it('gives its header to every tune, and nothing of one tune to the next', () => {
    const text = '%abc-2.1\nC:Trad.\nL:1/2\n\nSome words.\n\nX:1\nC:Bach\nL:1/4\nK:G\nF|\nX:2\nK:C\nF|';
    const read = parseAbc(text).map((score) => [score.composer, attacks(score)]);
    expect(read).toEqual([
      ['Bach', 'F#4@0+1/4'],
      ['Trad.', 'F4@0+1/2'],
    ]);
  });

  it('reads the same with any line ending, a byte-order mark or indentation', () => {
    const text = 'X:1\nT:Air\nK:D\nDEF|\nGAB|\n';
    for (const variant of [
      text.replaceAll('\n', '\r\n'),
      text.replaceAll('\n', '\r'),
      `\uFEFF${text}`,
      text.replace(/^/gm, '  '),
    ]) {
      expect(parseAbc(variant)).toEqual(parseAbc(text));
    }
  });

  it('may be a fragment, or empty', () => {
    expect(parseAbc('CD').map((score) => attacks(score))).toEqual(['C4@0+1/8 D4@1/8+1/8']);
    expect(parseAbc(' \n')).toEqual([]);
  });

  it('keeps its other tunes when one is bad', () => {
    const tunes = parseAbc(
      `X:1\nT:Empty\nK:C\n\nX:2\nK:C\nA/9973 A/9967 A/9949\n\nX:3\nK:C\nA|\n\nX:4\nK:C\n${'Z9999|'.repeat(30)}\n\nX:5\nK:C\nA|B|`,
    );
    expect(tunes.map(({ error }) => error?.code)).toEqual([
      'no-music',
      'length-out-of-range',
      undefined,
      'too-many-bars',
      undefined,
    ]);
    expect(tunes[0]).toMatchObject({ title: 'Empty', bars: [], parts: [] });
  });

  it('must be text', () => {
    expect(() => parseAbc(new Uint8Array(2))).toThrow(expect.objectContaining({ code: 'bad-argument' }));
  });
});

describe('fields', () => {
  it.each([
    ['2/4', '1/16'],
    ['6/8', '1/8'],
    ['C|', '1/8'],
    ['none', '1/8'],
  ])('M:%s makes the unit %s', (meter, unit) => {
    expect(lengths(parseAbc(`X:1\nM:${meter}\nK:C\nA | [M:3/8] A`)[0])).toBe(`${unit} ${unit}`);
  });

  it.each([
    ['3/8=50 "Slowly"', '3/8', 50],
    ['1/4 3/8=40', '5/8', 40],
    ['120', '1/4', 120],
    ['C2=60', '1/2', 60],
    ['"Andante con moto"', '1/4', 84],
  ])('Q:%s is %s at %i', (field, beat, bpm) => {
    const { tempo } = tune('C', `Q:${field}`).bars[0];
    expect([tempo.beat.toFraction(), tempo.bpm]).toEqual([beat, bpm]);
  });

  it.each([
    ['F\\"ur \\\'Elise, gar\\ccon % remark', 'Für Élise, garçon'],
    ['Ni&ntilde;o &amp; \\u00e9 &#233; Stra\\sse', 'Niño & é é Straße'],
    ['100\\% G&T\n+:and more\nT:Subtitle', '100% G&T and more'],
  ])('T:%j is %s', (field, title) => {
    expect(tune('C', `T:${field}`).title).toBe(title);
  });

  it('states in every bar what is in force', () => {
    const { bars, parts } = tune('C4 |\nM:3/4\nQ:1/4=60\nK:Em bass\nC3 | C3 |');
    expect(bars.map(({ meter, tempo }) => [meter.count, tempo?.bpm])).toEqual([
      [4, undefined],
      [3, 60],
      [3, 60],
    ]);
    expect(parts[0].bars[2]).toMatchObject({ key: { fifths: 1, mode: 'minor' }, clef: CLEFS.bass });
  });

  it('passes over typeset text', () => {
    expect(pitches(tune('C|\n%%begintext\nA bad face\n\n%%endtext\nD|'))).toBe('C4 D4');
  });
});

describe('voices', () => {
  const HEADER =
    'V:S name="Top voice"\n%%MIDI program 73\nV:B clef=bass\n%%MIDI voice B instrument=43\nK:G clef=treble';

  it('become parts, each with its own state', () => {
    const score = tune('[V:S] ^c2 c2 | [K:C] f4 :|\n[V:B] C4 | F4 |', HEADER);
    expect(score.parts.map(({ name, program, bars }) => [name, program, bars[0].clef.sign])).toEqual([
      ['Top voice', 73, 'G'],
      [undefined, 42, 'F'],
    ]);
    expect(attacks(score, { bars: 'written' })).toBe('C#5@0+1/2 C4@0+1 C#5@1/2+1/2 F5@1+1 F#4@1+1');
    expect(soundingNotes(score)).toHaveLength(10);
  });

  it('may join at a later section', () => {
    expect(attacks(tune('P:A\nV:1\nc4|\nP:B\nV:1\nd4|\nV:2\nD4|'))).toBe('C5@0+1 D5@1+1 D4@1+1');
  });

  it('may each be written whole, with their own section labels', () => {
    expect(attacks(tune('V:1\nP:A\nc4|\nP:B\nd4|\nV:2\nP:A\nC4|\nP:B\nD4|', 'P:BA'))).toBe(
      'D5@0+1 D4@0+1 C5@1+1 C4@1+1',
    );
  });
});

it.each([
  ['C ñ€ D', 'skipped', 6, 3],
  ['C !wobble!D', 'skipped', 6, 3],
  ['C A0 D', 'skipped', 6, 3],
  ['C "Am | D', 'unclosed', 6, 3],
  ['C [D', 'unclosed', 6, 3],
  ['C [M:fast] D', 'bad-field', 6, 3],
  ['C\nK:H\nD', 'bad-field', 7, 1],
  ['C D|\n\nE F|', 'after-empty-line', 8, 1],
])('%j keeps its notes and warns: %s at %i:%i', (body, code, line, column) => {
  const score = tune(body);
  expect(pitches(score)).toBe('C4 D4');
  expect(score.warnings).toMatchObject([{ code, line, column }]);
});
