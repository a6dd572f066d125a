import fc from 'fast-check';
import Fraction from 'fraction.js';
import {
  ARTICULATIONS,
  CLEFS,
  DYNAMICS,
  durationOf,
  FIGURES,
  MODES,
  ORNAMENTS,
  parseInterval,
  parseMeter,
  STEPS,
} from '../../src';

const sometimes = (arbitrary, rarity = 5) =>
  fc.oneof({ weight: rarity, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const flag = (rarity) => sometimes(fc.constant(true), rarity);
const text = fc.string({ unit: fc.constantFrom(...'aé ñ"%\\&;:[]|n\n#'), minLength: 1, maxLength: 8 });
const count = (min, max) => fc.integer({ min, max });

const pitch = fc.record({ step: fc.constantFrom(...STEPS.slice(0, 3)), alter: count(-1, 1), octave: count(3, 5) });
const tuplet = fc.constantFrom({ actual: 3, normal: 2 }, { actual: 5, normal: 4 }, { actual: 2, normal: 3 });
const value = fc.record({
  figure: fc.constantFrom(...FIGURES),
  dots: count(0, 2),
  tuplets: sometimes(fc.array(tuplet, { minLength: 1, maxLength: 2 }), 1),
});

const event = fc.record({
  gap: sometimes(count(1, 3)),
  value: fc.oneof({ weight: 6, arbitrary: value }, { weight: 1, arbitrary: fc.constant(undefined) }),
  notes: fc.array(fc.record({ pitch, tied: flag(2) }), { maxLength: 3 }),
  graces: sometimes(fc.array(pitch, { minLength: 1, maxLength: 2 })),
  articulations: sometimes(fc.subarray([...ARTICULATIONS], { minLength: 1 })),
  ornaments: sometimes(fc.subarray([...ORNAMENTS], { minLength: 1 })),
  dynamic: sometimes(fc.constantFrom(...DYNAMICS)),
});

const endOf = ({ events }) => events.at(-1)?.onset.add(events.at(-1).duration) ?? new Fraction(0);

function inSequence(drafts) {
  const events = [];
  for (const { gap = 0, ...draft } of drafts) {
    const duration = draft.value ? durationOf(draft.value) : new Fraction(5, 12);
    events.push({ ...draft, onset: endOf({ events }).add(gap, 12), duration });
  }
  return events;
}

const events = fc.array(event, { maxLength: 5 }).map(inSequence);
const clef = fc.constantFrom(CLEFS.treble, CLEFS.bass, CLEFS.tenor, CLEFS.baritone, { ...CLEFS.treble, octave: -1 });

const partBar = fc.record({
  key: fc.record({ fifths: count(-7, 7), mode: fc.constantFrom(...MODES) }),
  clef,
  transposition: sometimes(fc.constantFrom('-M2', 'm3', '-M9').map(parseInterval)),
  voices: fc
    .tuple(events, fc.array(fc.record({ events, clef: sometimes(clef, 1) }), { maxLength: 2 }))
    .map(([main, others]) => [{ events: main }, ...others]),
});

/** Signs in any combination, sensible or not. */
export const anySigns = fc.record({
  repeatStart: flag(4),
  segno: flag(),
  coda: flag(),
  section: sometimes(fc.constantFrom('A', 'B')),
  ending: sometimes(fc.constantFrom([1], [2], [3], [1, 3], [1, 2]), 2),
  repeatEnd: sometimes(count(2, 4), 2),
  toCoda: flag(),
  fine: flag(),
  jump: sometimes(
    fc.record({ to: fc.constantFrom('start', 'segno'), until: sometimes(fc.constantFrom('fine', 'coda'), 1) }),
  ),
});

const bar = fc.record({
  signs: anySigns,
  meter: fc.constantFrom('4/4', 'C|', '6/8', '2+3/8', '').map((meter) => (meter ? parseMeter(meter) : undefined)),
  tempo: fc.record({
    beat: count(1, 3).map((eighths) => new Fraction(eighths, 8)),
    bpm: fc.constantFrom(60, 92.5),
    text: sometimes(text),
  }),
  barline: sometimes(fc.constantFrom('double', 'final')),
});

function scoreOf({ bars, parts, ...facts }) {
  const longest = (index) =>
    parts.flatMap((part) => part.bars[index].voices.map(endOf)).reduce((a, b) => (a.gt(b) ? a : b));
  return {
    ...facts,
    parts,
    bars: bars.map(({ signs, barline, ...rest }, index) => ({
      ...signs,
      ...rest,
      barline: signs.repeatEnd ? undefined : barline,
      duration: longest(index),
    })),
  };
}

/** A score that uses the whole model, and that no reader has touched. */
export const anyScore = count(1, 6).chain((length) => {
  const size = { minLength: length, maxLength: length };
  const part = fc.record({
    name: sometimes(text, 1),
    program: sometimes(count(0, 127), 1),
    bars: fc.array(partBar, size),
  });
  return fc
    .record({
      title: sometimes(text, 1),
      composer: sometimes(text, 1),
      sectionOrder: sometimes(fc.array(fc.constantFrom('A', 'B'), { minLength: 1, maxLength: 4 })),
      bars: fc.array(bar, size),
      parts: fc.array(part, { minLength: 1, maxLength: 2 }),
    })
    .map(scoreOf);
});
