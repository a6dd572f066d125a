import type { Score } from '@laberinto/music-theory/score';
import { renderStaff } from '@laberinto/music-theory/staff';
import { formatMeter } from '@laberinto/music-theory/time';
import type { LecternBar } from '../../challenges/challenge';
import { times } from '../../challenges/notation';
import { type Run, runsOf } from '../../challenges/runs';
import { total } from '../../challenges/working';
import type { Language } from '../../messages/catalog';
import { viewText } from '../../messages/challenges/view';
import { linearFormula, type Style } from '../typeset';

/** The widths that a staff can be drawn in. */
const [NARROWEST, WIDEST] = [32, 1000];
/** With more figures than this, a value under each would not fit on one line. */
const MOST_LABELS = 10;
const NO_BREAK = '\u00a0';

const lengthOf = ({ duration }: Run): string => `$${duration.toFraction()}$`;

/** Which bar it is, what its meter holds, and the unit. A passage, like the two below. */
export function barHeading({ number, meter }: LecternBar, language: Language): string {
  const text = viewText[language];
  const holds = meter ? text.meter(formatMeter(meter), `${meter.count}/${meter.unit}`) : '';
  return `${text.bar(number)}${holds}. ${text.unit}`;
}

/** The name and value of each figure that is drawn. */
export function barLegend(bar: LecternBar, language: Language): string {
  const text = viewText[language];
  const entries = runsOf(bar)
    .filter(({ state }) => state !== 'hidden')
    .sort((a, b) => b.duration.compare(a.duration))
    .map((run) => `${text.figure(run.value, { rest: run.rest })} = ${run.state === 'asked' ? '?' : lengthOf(run)}`);
  return text.values([...new Set(entries)].map((entry) => entry.replaceAll(' ', NO_BREAK)).join(', '));
}

/** The bar in words, for where no staff is drawn. */
export function barContents(bar: LecternBar, language: Language): string {
  const text = viewText[language];
  const described = runsOf(bar).map((run) => {
    if (run.state === 'hidden') return text.gap;
    const figures = `${run.count} ${text.figure(run.value, { rest: run.rest, plural: run.count > 1 })}`;
    return run.state === 'asked' ? figures : `${figures} (${run.count > 1 ? text.each(lengthOf(run)) : lengthOf(run)})`;
  });
  return text.holds(described.join(', '));
}

function scoreOf({ meter, key, clef, transposition, events }: LecternBar): Score {
  // A player who reads no music is told the meter in figures, so the staff shows no C.
  const inFigures = meter && { count: meter.count, unit: meter.unit, groups: meter.groups };
  return {
    bars: [{ duration: total(events.map(({ duration }) => duration)), meter: inFigures }],
    parts: [{ bars: [{ key, clef, transposition, voices: [{ events }] }] }],
  };
}

function labelsOf(bar: LecternBar, style: Style): (string | undefined)[] {
  return runsOf(bar).flatMap(({ count, duration, state }) => {
    const label = { shown: duration.toFraction(), asked: '?', hidden: undefined }[state];
    if (state !== 'shown' || count <= 2 || bar.events.length <= MOST_LABELS)
      return Array.from({ length: count }, () => label);
    return [linearFormula(times(count, duration), style), ...Array.from({ length: count - 1 }, () => undefined)];
  });
}

/** The bar on a staff, with each figure's value under it. */
export function barStaff(
  bar: LecternBar,
  { language, glyphs, width, height }: Style & { readonly width: number; readonly height?: number },
): string[] {
  const labels = labelsOf(bar, { language, glyphs });
  return renderStaff(scoreOf(bar), {
    width: Math.min(WIDEST, Math.max(NARROWEST, width)),
    maxHeight: height,
    ascii: glyphs === 'ascii',
    language,
    names: false,
    label: (_, { index }) => labels[index],
    hide: (_, { index }) => bar.hidden?.includes(index) ?? false,
  }).split('\n');
}
