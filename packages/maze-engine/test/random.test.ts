import { expect, test } from 'vitest';
import { createRandom } from '../src';

const draws = (seed, count = 5) => {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => random.int(0, 999));
};

function expectEven(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) expect(count / (values.length / kinds)).toBeCloseTo(1, 0.7);
}

test('a seed gives the same values for ever', () => {
  expect(draws(42)).toMatchInlineSnapshot(`
    [
      177,
      912,
      541,
      739,
      117,
    ]
  `);
});

test('a number and its text, or two spellings of an accent, are one seed', () => {
  expect(draws('42')).toEqual(draws(42));
  expect(draws('Jose\u0301')).toEqual(draws('José'));
});

test('similar seeds give unrelated first values', () => {
  expectEven(
    Array.from({ length: 12000 }, (_, at) => createRandom(`level:${at}`).int(1, 6)),
    6,
  );
});

test('int reaches both ends evenly, in small ranges and huge ones', () => {
  const random = createRandom(1);
  const many = (draw) => Array.from({ length: 12000 }, draw);
  expectEven(
    many(() => random.int(-2, 2)),
    5,
  );
  expectEven(
    many(() => Math.floor(random.int(0, 3 * 2 ** 30 - 1) / 2 ** 30)),
    3,
  );
  expect(random.int(7, 7)).toBe(7);
});

test('shuffle gives every order evenly and leaves its input alone', () => {
  const random = createRandom(2);
  const items = Object.freeze([1, 2, 3]);
  expectEven(
    Array.from({ length: 12000 }, () => random.shuffle(items).join()),
    6,
  );
});

test('chance follows its probability', () => {
  const random = createRandom(3);
  const share = (probability) => Array.from({ length: 10000 }).filter(() => random.chance(probability)).length / 10000;
  expect([share(0), share(1)]).toEqual([0, 1]);
  expect(share(0.3)).toBeCloseTo(0.3, 1.5);
});

test.each([
  ['seed', () => createRandom(Number.NaN)],
  ['seed', () => createRandom(undefined)],
  ['max', () => createRandom(1).int(3, 2)],
  ['min', () => createRandom(1).int(0.5, 2)],
  ['items', () => createRandom(1).pick([])],
  ['probability', () => createRandom(1).chance(30)],
])('a bad %s is refused by name', (name, call) => {
  expect(call).toThrow(expect.objectContaining({ code: 'bad-argument', values: expect.objectContaining({ name }) }));
});
