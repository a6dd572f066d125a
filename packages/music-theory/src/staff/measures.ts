import { CLEFS, type Clef } from '../pitch/clef';
import { C_MAJOR, type Key } from '../pitch/key';
import type { Bar, PartBar, Score, Voice } from '../score/model';
import { beamGroups, tupletGroups } from './groups';
import { flagsOf, type Item, itemsOfVoice, markAccidentals } from './items';
import type { Pen } from './pen';

/** The group that each item is in. */
export type Grouping = ReadonlyMap<Item, readonly Item[]>;

interface DrawnVoice {
  readonly items: ReadonlySet<Item>;
  readonly beams: Grouping;
  readonly tuplets: Grouping;
}

/** One bar of one staff. */
interface StaffBar {
  readonly clef: Clef;
  readonly key: Key;
  readonly voices: readonly DrawnVoice[];
}

/** What starts at one moment, on every staff. Its heads stand `lead` columns into it. */
export interface Column {
  readonly items: readonly Item[];
  readonly lead: number;
  readonly width: number;
  /** The columns that it would like to add, which grow with its length. */
  readonly air: number;
}

/** One bar of the whole score, ready to be laid out. */
export interface Measure {
  readonly index: number;
  readonly bar: Bar;
  readonly staves: readonly StaffBar[];
  readonly columns: readonly Column[];
}

export interface Staff {
  readonly part: number;
  /** The part's name, on its first staff when there are several parts. */
  readonly title?: string;
  readonly holds: (voice: Voice, index: number) => boolean;
}

const EMPTY: PartBar = { key: C_MAJOR, clef: CLEFS.treble, voices: [] };

/** A part has an upper staff and perhaps a lower one, or in `rhythm` a line for each voice. */
export function stavesOf({ parts }: Score, bars: readonly number[], pen: Pen): Staff[] {
  return parts.flatMap(({ name, bars: partBars }, part) => {
    const staffOf = (voice: Voice, index: number): number => (pen.style === 'rhythm' ? index : voice.clef ? 1 : 0);
    const used = new Set(
      bars.flatMap((bar) =>
        (partBars[bar] ?? EMPTY).voices.flatMap((voice, index) => (voice.events.length ? [staffOf(voice, index)] : [])),
      ),
    );
    return (used.size > 0 ? [...used].sort((a, b) => a - b) : [0]).map((staff, order) => ({
      part,
      title: order === 0 && parts.length > 1 ? name : undefined,
      holds: (voice, index) => staffOf(voice, index) === staff,
    }));
  });
}

function grouping(groups: readonly (readonly Item[])[]): Grouping {
  return new Map(groups.flatMap((group) => group.map((item) => [item, group] as const)));
}

function staffBarOf(score: Score, bar: Bar, index: number, { part, holds }: Staff, pen: Pen, held?: Clef): StaffBar {
  const partBar = score.parts[part]?.bars[index] ?? EMPTY;
  const own = [...partBar.voices.entries()].filter(([at, voice]) => voice.events.length > 0 && holds(voice, at));
  const isLower = !holds({ events: [] }, 0);
  const clef = own[0]?.[1].clef ?? (isLower ? (held ?? CLEFS.bass) : partBar.clef);
  const voices = own.map(([voice, { events }]) => {
    const items = itemsOfVoice(events, { part, bar: index, voice }, { bar, partBar, clef, pen });
    const beams = grouping(beamGroups(items, bar, score.bars[index - 1]));
    return { items: new Set(items), beams, tuplets: grouping(tupletGroups(items)) };
  });
  const items = voices.flatMap((voice) => [...voice.items]);
  if (pen.style === 'staff') markAccidentals(items, partBar);
  return { clef, key: partBar.key, voices };
}

const widest = (texts: readonly string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);

/** The columns that an item needs to the left of its head. */
export function accidentalWidth({ heads }: Item): number {
  return widest(heads.map(({ accidental }) => accidental));
}

function leadOf(item: Item): number {
  const graces = item.graces.reduce((sum, { accidental }) => sum + accidental.length + 2, 0);
  return graces + accidentalWidth(item) + Number(item.hidden || item.value.figure === 'breve');
}

/** The columns that an item needs from its head on, with one to part it from the next. */
function tailOf(item: Item, beamed: boolean, pen: Pen): number {
  const { value, heads, label = '', names, hidden } = item;
  const flags = flagsOf(value);
  const restWidth = flags < 0 ? 2 : pen.style === 'rhythm' ? Math.max(1, flags) : 1;
  const body = heads.length === 0 ? restWidth : 1 + Number(value.figure === 'breve');
  const flagged = heads.length > 0 && !beamed ? 1 + flags : 0;
  const tie = heads.some(({ tied }) => tied) ? 1 : 0;
  return 1 + Math.max(hidden ? 2 : body + value.dots + tie, flagged, widest([label, ...names]));
}

/** By the flags of the shortest figure, from a breve on. */
const AIR = [7, 6, 4, 3, 2, 1];

function columnsOf(staves: readonly StaffBar[], pen: Pen): Column[] {
  const voices = staves.flatMap((staff) => staff.voices);
  const isBeamed = (item: Item): boolean => voices.some(({ beams }) => (beams.get(item)?.length ?? 0) > 1);
  const moments: Item[][] = [];
  for (const item of voices.flatMap(({ items }) => [...items]).sort((a, b) => a.onset.compare(b.onset))) {
    const last = moments.at(-1);
    if (last?.[0]?.onset.equals(item.onset)) last.push(item);
    else moments.push([item]);
  }
  if (moments.length === 0) return [{ items: [], lead: 0, width: 2, air: 4 }];
  return moments.map((items) => {
    const lead = Math.max(...items.map(leadOf));
    const tail = Math.max(...items.map((item) => tailOf(item, isBeamed(item), pen)));
    const air = Math.min(...items.map(({ value }) => AIR[flagsOf(value) + 3] ?? 1));
    return { items, lead, width: lead + tail, air };
  });
}

export function measuresOf(score: Score, bars: readonly number[], staves: readonly Staff[], pen: Pen): Measure[] {
  let previous: readonly StaffBar[] = [];
  return bars.flatMap((index) => {
    const bar = score.bars[index];
    if (!bar) return [];
    previous = staves.map((staff, at) => staffBarOf(score, bar, index, staff, pen, previous[at]?.clef));
    return { index, bar, staves: previous, columns: columnsOf(previous, pen) };
  });
}
