import type { Bar } from '../score/model';
import { attribute, child, textOf, type XmlElement } from './element';
import { type PartState, sharedBar, skip } from './state';

const MAX_PASSES = 100;
const STYLES: ReadonlyMap<string | undefined, Bar['barline']> = /* @__PURE__ */ new Map([
  ['light-light', 'double'],
  ['light-heavy', 'final'],
]);

/** Reads `1`, `1, 2` and `1.-3.` */
function readPasses(text = ''): number[] | undefined {
  const passes = [...text.matchAll(/(\d+)(?:\.? ?[-–] ?(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: Math.min(Number(last), MAX_PASSES) - Number(first) + 1 }, (_, at) => Number(first) + at),
  );
  const distinct = [...new Set(passes)].filter((pass) => pass > 0);
  return distinct.length > 0 ? distinct : undefined;
}

function readEnding(ending: XmlElement, isLeft: boolean, state: PartState): void {
  if (attribute(ending, 'type') === 'start') {
    state.ending = readPasses(attribute(ending, 'number')) ?? readPasses(ending.text) ?? skip(state, '<ending>');
  } else closeEnding(isLeft, state);
}

function closeEnding(isLeft: boolean, state: PartState): void {
  if (state.ending && !isLeft) sharedBar(state).signs.ending ??= state.ending;
  state.ending = undefined;
}

export function readBarline(barline: XmlElement, state: PartState): void {
  const location = attribute(barline, 'location') ?? 'right';
  const isLeft = location === 'left';
  const [before, after] = [
    sharedBar(state, isLeft ? -1 : 0).signs,
    sharedBar(state, location === 'right' ? 1 : 0).signs,
  ];
  const [ending, repeat] = [child(barline, 'ending'), child(barline, 'repeat')];
  const direction = attribute(repeat, 'direction');
  const style = STYLES.get(textOf(barline, 'bar-style'));
  // A bracket whose end was never written stops at the next repeat sign.
  if (direction === 'forward' && !ending) closeEnding(isLeft, state);
  if (ending) readEnding(ending, isLeft, state);
  if (direction === 'forward') after.repeatStart = true;
  else if (direction === 'backward') {
    const times = Number(attribute(repeat, 'times'));
    before.repeatEnd ??= Number.isInteger(times) && times >= 1 ? times : 2;
    if (!isLeft) closeEnding(isLeft, state);
  } else if (style && location === 'right') before.barline ??= style;
  if (child(barline, 'segno')) after.segno = true;
  if (child(barline, 'coda')) after.coda = true;
}
