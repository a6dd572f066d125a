import type Fraction from 'fraction.js';
import { type Clef, staffPosition } from '../pitch/clef';
import { keySignature } from '../pitch/key';
import { formatPitch, type Pitch } from '../pitch/pitch';
import { type Bar, type PartBar, type ScoreEvent, writtenPitch } from '../score/model';
import { durationOf, FIGURES, type NoteValue } from '../time/figures';
import { spellDuration } from '../time/spell';
import type { EventPlace } from './options';
import type { Pen } from './pen';
import { accidentalSign } from './symbols';

export interface Head {
  readonly pitch: Pitch;
  readonly position: number;
  readonly tied: boolean;
  accidental: string;
}

/** One figure as it is drawn: a note, a chord, a rest or a `?`. */
export interface Item {
  readonly onset: Fraction;
  readonly duration: Fraction;
  readonly value: NoteValue;
  /** From the highest down. */
  readonly heads: readonly Head[];
  readonly graces: readonly Head[];
  readonly names: readonly string[];
  /** Only on the first of the figures that spell an event. */
  readonly event?: ScoreEvent;
  readonly label?: string;
  readonly hidden?: true;
}

const WHOLE: NoteValue = { figure: 'whole', dots: 0 };
const QUARTER: NoteValue = { figure: 'quarter', dots: 0 };
const MAX_TIED_FIGURES = 8;
/** No instrument goes this far from its staff. */
const MAX_POSITION = 48;

/** The beams or flags of a figure: 0 for a quarter note, and less for longer ones. */
export function flagsOf({ figure }: NoteValue): number {
  return FIGURES.indexOf(figure) - FIGURES.indexOf('quarter');
}

/** The figures to draw, or `undefined` if a few cannot spell the event. */
function valuesOf({ value, duration, notes }: ScoreEvent, bar: Bar): readonly NoteValue[] | undefined {
  if (value) return [value];
  if (notes.length === 0 && duration.equals(bar.duration)) return [WHOLE];
  const values = duration.lte(MAX_TIED_FIGURES) ? spellDuration(duration) : undefined;
  return values?.length && values.length <= MAX_TIED_FIGURES ? values : undefined;
}

/** What the events of one staff in one bar are read against. */
export interface Setting {
  readonly bar: Bar;
  readonly partBar: PartBar;
  readonly clef: Clef;
  readonly pen: Pen;
}

function headOf(sounding: Pitch, tied: boolean, { partBar, clef, pen }: Setting): Head {
  const pitch = writtenPitch(sounding, partBar);
  const position = pen.style === 'staff' ? staffPosition(pitch, clef) : 0;
  return { pitch, position: Math.max(-MAX_POSITION, Math.min(MAX_POSITION, position)), tied, accidental: '' };
}

function itemsOfEvent(event: ScoreEvent, place: EventPlace, setting: Setting): Item[] {
  const { pen, bar } = setting;
  const notes = event.notes.toSorted(
    (a, b) => staffPosition(b.pitch, setting.clef) - staffPosition(a.pitch, setting.clef),
  );
  const values = valuesOf(event, bar);
  const label = pen.label?.(event, place) ?? (values ? undefined : event.duration.toFraction());
  const graces = pen.style === 'staff' ? (event.graces ?? []).slice(-MAX_TIED_FIGURES) : [];
  let end = event.onset;
  return (values ?? [QUARTER]).map((value, index, all) => {
    const [onset, duration] = [end, all.length > 1 ? durationOf(value) : event.duration];
    end = end.add(duration);
    const heads = notes.map(({ pitch, tied = false }) => headOf(pitch, tied || index < all.length - 1, setting));
    const names = pen.names ? heads.map(({ pitch: { step, alter } }) => formatPitch({ step, alter }, pen)) : [];
    const item = { onset, duration, value, heads, names, graces: [] };
    return index > 0 ? item : { ...item, event, label, graces: graces.map((pitch) => headOf(pitch, false, setting)) };
  });
}

export function itemsOfVoice(
  events: readonly ScoreEvent[],
  voice: Omit<EventPlace, 'index'>,
  setting: Setting,
): Item[] {
  const hidden = events.map((event, index) => setting.pen.hide?.(event, { ...voice, index }));
  return events.flatMap((event, index): Item[] => {
    if (!hidden[index]) return itemsOfEvent(event, { ...voice, index }, setting);
    // Always the same figure, so that the space around it gives nothing away.
    const { onset, duration } = event;
    return hidden[index - 1]
      ? []
      : [{ onset, duration, value: QUARTER, heads: [], graces: [], names: [], hidden: true }];
  });
}

/** Gives a sign to each note that the key, and the accidentals before it in the bar, would leave wrong. */
export function markAccidentals(items: readonly Item[], { key }: PartBar): void {
  const signature = new Map(keySignature(key).map(({ step, alter }) => [step, alter]));
  const inForce = new Map<number, number>();
  for (const { graces, heads } of items.toSorted((a, b) => a.onset.compare(b.onset))) {
    for (const head of [...graces, ...heads]) {
      const { step, alter } = head.pitch;
      if (alter !== (inForce.get(head.position) ?? signature.get(step) ?? 0)) head.accidental = accidentalSign(alter);
      inForce.set(head.position, alter);
    }
  }
}
