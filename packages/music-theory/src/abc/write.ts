import { CLEFS } from '../pitch/clef';
import { C_MAJOR } from '../pitch/key';
import type { Pitch } from '../pitch/pitch';
import { assertScore, type Bar, type Draft, type Part, type PartBar, type Score } from '../score/model';
import { repeatsAcrossStrains, runOnBars } from './repeats';
import { encodeText } from './text';
import { keyText, meterText, staffChange, tempoText } from './write-fields';
import { lettersOf, notesText, UNITS_PER_WHOLE } from './write-notes';

const LINE_WIDTH = 80;
const EMPTY_BAR: PartBar = { key: C_MAJOR, clef: CLEFS.treble, voices: [] };

const passesOf = (bar: Bar | undefined): string | undefined => bar?.ending?.join(',');

function openingText(bars: readonly Bar[], index: number): string[] {
  const [bar, before] = [bars[index], bars[index - 1]];
  if (!bar) return [];
  const changed = (letter: string, text: (of: Bar) => string | undefined): string[] =>
    before && text(bar) !== undefined && text(bar) !== text(before) ? [`[${letter}:${text(bar)}]`] : [];
  return [
    ...(bar.section === undefined ? [] : [`[P:${encodeText(bar.section)}]`]),
    ...(bar.repeatStart ? ['|:'] : []),
    ...(bar.ending && bar.ending !== before?.ending ? [`[${passesOf(bar)}`] : []),
    ...changed('M', ({ meter }) => meterText(meter)),
    ...changed('Q', ({ tempo }) => tempo && tempoText(tempo)),
    ...(bar.segno ? ['!segno!'] : []),
    ...(bar.coda ? ['!coda!'] : []),
  ];
}

function closingText(bar: Bar, next: Bar | undefined): string {
  const { jump, repeatEnd, barline } = bar;
  const words = jump && `!${jump.to === 'start' ? 'D.C.' : 'D.S.'}${jump.until ? `al${jump.until}` : ''}!`;
  const signs = `${bar.toCoda ? '!dacoda!' : ''}${bar.fine ? '!fine!' : ''}${words ?? ''}`;
  if (repeatEnd && repeatEnd > 1) return `${signs}${':'.repeat(repeatEnd - 1)}|`;
  if (barline) return signs + (barline === 'final' ? '|]' : '||');
  // A lone `]` closes a bracket and draws no double bar.
  return signs + (bar.ending && next && !next.ending && !next.repeatStart ? ']' : '|');
}

/** The bar as ABC can hold it: with a main voice on the top staff, and with a clef under which notes have pitch. */
function writable(staff: PartBar): PartBar {
  const hasPitches = staff.voices.some(({ events, clef }) => !clef && events.some(({ notes }) => notes.length > 0));
  const clef = staff.clef.sign === 'percussion' && hasPitches ? CLEFS.treble : staff.clef;
  const needsMainVoice = staff.voices.length === 0 || staff.voices[0]?.clef;
  return { ...staff, clef, voices: needsMainVoice ? [{ events: [] }, ...staff.voices] : staff.voices };
}

function tiesOut(staff: PartBar): Pitch[] {
  const lastNotes = staff.voices.flatMap(({ events }) => events.at(-1)?.notes ?? []);
  return lastNotes.filter(({ tied }) => tied).map(({ pitch }) => lettersOf(staff, pitch));
}

function barTexts(bars: readonly Bar[], part: Part, start: PartBar): string[] {
  let before = start;
  let tiedIntoEndings: Pitch[] = [];
  return bars.map((bar, index) => {
    const staff = writable(part.bars[index] ?? EMPTY_BAR);
    const change = staffChange(before, staff);
    if (!bars[index - 1]?.ending) tiedIntoEndings = tiesOut(before);
    const notes = notesText(bar, staff, [...tiesOut(before), ...tiedIntoEndings]);
    before = staff;
    return [
      ...openingText(bars, index),
      ...(change ? [`[K:${change}]`] : []),
      notes,
      closingText(bar, bars[index + 1]),
    ].join(' ');
  });
}

function intoLines(bars: readonly string[]): string[] {
  const lines: string[] = [];
  for (const bar of bars) {
    const last = lines.at(-1);
    const startsStrain = bar.startsWith('|:') || bar.startsWith('[P:');
    if (last !== undefined && !startsStrain && last.length + bar.length < LINE_WIDTH)
      lines[lines.length - 1] += ` ${bar}`;
    else lines.push(bar);
  }
  return lines;
}

function partLines({ bars, parts }: Score, part: Part, index: number, start: PartBar): string[] {
  const name = part.name ? ` name="${encodeText(part.name)}"` : '';
  return [
    ...(parts.length > 1 || name ? [`V:${index + 1}${name}`] : []),
    ...(part.program === undefined ? [] : [`%%MIDI program ${part.program}`]),
    ...intoLines(barTexts(bars, part, start)),
  ];
}

/** Gives the bars under one bracket the same `ending`, and a new one wherever a reader needs it written again. */
function withBrackets(written: readonly Bar[]): Bar[] {
  const bars: Draft<Bar>[] = [];
  for (const bar of written) {
    const before = bars.at(-1);
    const isBroken = before?.repeatEnd || before?.barline || bar.repeatStart || bar.section !== undefined;
    const ending = passesOf(before) === passesOf(bar) && !isBroken ? before?.ending : bar.ending?.slice();
    bars.push({ ...bar, ending, barline: (bar.repeatEnd ?? 0) > 1 ? undefined : bar.barline });
  }
  for (const { from, to } of runOnBars(bars)) {
    const ending = bars[from]?.ending?.slice();
    for (const bar of bars.slice(from, to)) bar.ending = ending;
  }
  return bars;
}

/** The same music with what ABC needs said: sections as letters when they have an order, and opening repeat signs. */
function explicit(score: Score): Score {
  const opening = new Set(repeatsAcrossStrains(score.bars).map(({ first }) => first));
  const names = [...new Set([...score.bars.flatMap(({ section }) => section ?? []), ...(score.sectionOrder ?? [])])];
  const isRenamed = score.sectionOrder !== undefined && names.some((name) => !/^[A-Z]$/.test(name));
  const label = (name: string): string => (isRenamed ? String.fromCharCode(65 + names.indexOf(name)) : name);
  const bars = withBrackets(score.bars).map(
    (bar, index): Bar => ({
      ...bar,
      section: bar.section && label(bar.section),
      ...(opening.has(index) && { repeatStart: true }),
    }),
  );
  return { ...score, bars, sectionOrder: score.sectionOrder?.map(label) };
}

/**
 * A score as one ABC tune, which `parseAbc` reads back as the same music. Each part is a `V:`, and its voices are
 * laid over each other with `&`.
 * @example writeAbc(parseAbc('M:2/4\nL:1/4\nK:G\nG F|')[0]); // 'X:1\nT:\nM:2/4\nL:1/8\nK:G\nG2 F2 |\n'
 */
export function writeAbc(written: Score): string {
  assertScore(written);
  const score = explicit(written);
  const { title = '', composer, sectionOrder, bars, parts } = score;
  const first = writable(parts[0]?.bars[0] ?? EMPTY_BAR);
  const plain = { ...EMPTY_BAR, key: first.key };
  const start = parts.length > 1 ? plain : { ...first, voices: [] };
  const lines = [
    'X:1',
    `T:${encodeText(title)}`,
    ...(composer ? [`C:${encodeText(composer)}`] : []),
    ...(sectionOrder?.length ? [`P:${sectionOrder.join('')}`] : []),
    `M:${meterText(bars[0]?.meter)}`,
    `L:1/${UNITS_PER_WHOLE}`,
    ...(bars[0]?.tempo ? [`Q:${tempoText(bars[0].tempo)}`] : []),
    `K:${keyText(first.key)} ${staffChange(plain, start)}`.trimEnd(),
    ...parts.flatMap((part, index) => partLines(score, part, index, start)),
  ];
  return `${lines.join('\n')}\n`;
}
