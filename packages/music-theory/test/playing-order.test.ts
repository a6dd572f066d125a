import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkScore, playingOrder, signsFromWords } from '../src';
import { anySigns } from './support/any-score';
import { route, tune } from './support/tunes';

const whole = (body, header = '') => tune(body, `L:1\n${header}`);

describe('playingOrder', () => {
  it.each([
    ['A |: B :| C |', 'ABBC'],
    ['A :| B :| C |', 'AABBC'],
    ['A :: B :||: C :|: D :|', 'AABBCCDD'],
    ['|:: A ::| B |', 'AAAB'],
    ['|: A |: B :| C :|', 'ABBCABBC'],
    ['A || B :|', 'ABAB'],
    ['A |] B :|', 'ABB'],
    ['A |1 B :|2 C |] D |', 'ABACD'],
    ['A |1 B :| C |', 'ABAC'],
    ['A |[1,3 B :|[2,4 C :| D |', 'ABACABACD'],
    ['A |[1-3 B :|[4 C |]', 'ABABABAC'],
    ['A |1 B :|2 C :|3 D |]', 'ABACAD'],
    ['A |1 B :|2 C :| D |]', 'ABACAD'],
    ['A |1 B :|2 C :|', 'ABAC'],
    ['A |1 B :|2 C | D | E :|', 'ABACDEDE'],
    ['A |1 B :|2 C | D |1 E :|2 F |]', 'ABACDEDF'],
    ['A |1 B :|2 |: C | D :|', 'ABACDCD'],
    ['A | B !D.C.! | C |', 'ABABC'],
    ['|: A !fine! :| B "^d.c. al fine" |]', 'AABA'],
    ['A | S B !fine! | C !D.S.! |]', 'ABCB'],
    ['A | B "D.C." :|', 'ABABAB'],
    ['A |1 B :|2 C !fine! || D !D.C.! |]', 'ABACDAC'],
    ['A |1 B !D.C.! ||2 C |]', 'ABAC'],
    ['A "To Coda" | B "D.C. AL CODA" || "Coda" C |]', 'ABAC'],
    ['A | S B O | C !D.S.alcoda! || O |: D :|', 'ABCBDD'],
    ['A !fine! | B !dacoda! | C !D.C.alcoda! | O D |', 'ABCABD'],
    ['S A | B !D.S.! | S C | D !D.S.! |', 'ABABCDCD'],
    ['"D/C" A | "D" "C" B |', 'AB'],
  ])('%s plays %s', (body, played) => {
    expect(route(whole(body))).toBe(played);
  });

  it.each([
    ['P:BAB', 'G |\nP:A\nA |\nP:B\nB :|', 'GBBABB'],
    ['P:(A(B)2)2.A', '[P:A] A | [P:B] B |', 'ABBABBA'],
    ['P:A3', '[P:A] A |[1 B ||[2 C ||[3 D |]', 'ABACAD'],
    ['P:AA', '[P:A] A |\nP:pizz\nB |', 'ABAB'],
  ])('follows %s', (header, body, played) => {
    expect(route(whole(body, header))).toBe(played);
  });

  it('stretches a bracket drawn over one bar as far as its repeat sign', () => {
    const bars = [{}, { ending: [1] }, { repeatEnd: 2 }, { ending: [2] }, {}];
    expect(playingOrder({ bars, parts: [] })).toEqual([0, 1, 2, 0, 3, 4]);
  });

  it.each([
    ['A | B !D.S.! |', 'AB', 'sign-missing'],
    ['A | B !D.C.alfine! |', 'ABAB', 'sign-missing'],
    ['A !dacoda! | B !D.C.alcoda! |', 'ABAB', 'sign-missing'],
    ['A |: B |', 'AB', 'repeat-not-closed'],
    ['A |1 B ||2 C |]', 'AB', 'ending-not-reached'],
    ['A |1 B :|3 C |]', 'ABAAC', 'ending-missing'],
    ['A | S B |', 'AB', 'sign-unused'],
    ['A !fine! | B !D.C.! | C |', 'ABA', 'bars-not-played'],
  ])('%s plays %s and warns of %s', (body, played, code) => {
    const codes = [];
    playingOrder(whole(body), { onWarning: (warning) => codes.push(warning.code) });
    expect([route(whole(body)), codes]).toEqual([played, [code]]);
  });

  it('ends, within the score, whatever the signs', () => {
    const [{ duration }] = whole('A|').bars;
    fc.assert(
      fc.property(fc.array(anySigns, { minLength: 1, maxLength: 12, size: 'max' }), (signs) => {
        const score = { bars: signs.map((bar) => ({ ...bar, duration })), parts: [] };
        const order = playingOrder(score);
        expect(order.every((bar) => score.bars[bar])).toBe(true);
        // No bar is left out without a word, unless its bracket accounts for it.
        const isLost = (bar, index) => !bar.ending && !order.includes(index);
        if (signs.some(isLost)) expect(checkScore(score).map(({ code }) => code)).toContain('bars-not-played');
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  it('refuses to unfold past its limit', () => {
    const score = whole(`${'|: A '.repeat(10)}${':::::| B '.repeat(10)}|`);
    expect(() => playingOrder(score)).toThrow(expect.objectContaining({ code: 'too-many-bars' }));
  });
});

it.each([
  ['Da Capo al Fine', { jump: { to: 'start', until: 'fine' } }],
  ['d. s. al coda', { jump: { to: 'segno', until: 'coda' } }],
  ['Menuetto da capo', { jump: { to: 'start' } }],
  ['D.C. senza replica', { jump: { to: 'start' } }],
  ['To 𝄌', { toCoda: true }],
  ['FINE.', { fine: true }],
  ['Washington D.C.', undefined],
  ['sempre piano sin al fine', undefined],
])('reads the words "%s"', (words, signs) => {
  expect(signsFromWords(words)).toEqual(signs);
});
