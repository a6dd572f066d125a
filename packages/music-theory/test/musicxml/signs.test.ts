import { expect, test } from 'vitest';
import { playingOrder } from '../../src';
import { direction, divisions, note, readMeasures } from '../support/musicxml';

const BAR = note('C4', 4);
const left = (contents) => `<barline location="left">${contents}</barline>`;
const right = (contents) => `<barline>${contents}</barline>`;
const ending = (number, type) => `<ending number="${number}" type="${type}"/>`;
const words = (text, sound) => direction(`<words>${text}</words>`, sound);
const [OPEN, CLOSE] = ['<repeat direction="forward"/>', '<repeat direction="backward"/>'];
const orderOf = (...measures) => playingOrder(readMeasures(...measures));

test('repeats as many times as the sign says, on whichever side of a bar line it is written', () => {
  expect(orderOf(BAR, left(OPEN) + BAR + right('<repeat direction="backward" times="3"/>'))).toEqual([0, 1, 1, 1]);
  expect(orderOf(BAR + right(OPEN), BAR, left(CLOSE) + BAR)).toEqual([0, 1, 1, 2]);
});

test.each(['1, 2', '1,2', '1-2', '1.-2.'])('reads the ending "%s"', (numbers) => {
  const first = [left(ending(numbers, 'start')) + BAR, BAR + right(ending(numbers, 'stop') + CLOSE)];
  const last = left(ending(3, 'start')) + BAR + right(ending(3, 'discontinue'));
  expect(orderOf(BAR, ...first, last, BAR)).toEqual([0, 1, 2, 0, 1, 2, 0, 3, 4]);
});

test('closes an ending that is never stopped at the next repeat sign', () => {
  const score = readMeasures(
    BAR,
    left(ending(1, 'start')) + BAR + right(CLOSE),
    left(ending(2, 'start')) + BAR,
    left(OPEN) + BAR + right(CLOSE),
  );
  expect(score.bars.map((bar) => bar.ending)).toEqual([undefined, [1], [2], undefined]);
});

test('follows the jumps of <sound>, where a coda sign may mean "to coda"', () => {
  const order = orderOf(
    BAR,
    direction('<segno/>', 'segno="s"') + BAR + direction('<coda/>', 'tocoda="c"'),
    `${BAR}<sound dalsegno="s"/>`,
    direction('<coda/>', 'coda="c"') + BAR,
  );
  expect(order).toEqual([0, 1, 2, 1, 3]);
});

test.each(['D.C. al Fine', 'd.c. AL FINE', '&lt;b&gt;Da Capo\nal Fine.&lt;/b&gt;'])(
  'follows the words "%s"',
  (text) => {
    expect(orderOf(BAR + words('FINE'), BAR + words(text))).toEqual([0, 1, 0]);
  },
);

test('leaves for the coda at the end of a bar that ends with its sign', () => {
  const jump = direction('<words>D.C. al</words><coda/>');
  expect(orderOf(BAR + direction('<coda/>'), BAR + jump, direction('<coda/>') + BAR)).toEqual([0, 1, 0, 2]);
});

test('takes the beat from the metronome mark, the speed from <sound>, and else the words', () => {
  const mark = '<metronome><beat-unit>quarter</beat-unit><beat-unit-dot/><per-minute>c. 50</per-minute></metronome>';
  const { bars } = readMeasures(
    divisions(1) + words('Adagio') + BAR,
    direction(mark) + BAR,
    words('Allegro') + direction(mark, 'tempo="90"') + BAR + words('rit.', 'tempo="30"'),
    BAR,
  );
  expect(bars.map(({ tempo }) => [tempo.beat.toFraction(), tempo.bpm, tempo.text])).toEqual([
    ['1/4', 66, 'Adagio'],
    ['3/8', 50, undefined],
    ['3/8', 60, 'Allegro'],
    ['1/4', 30, 'rit.'],
  ]);
});
