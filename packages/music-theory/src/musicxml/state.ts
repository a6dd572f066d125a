import type { Clef } from '../pitch/clef';
import type { Interval } from '../pitch/interval';
import type { Key } from '../pitch/key';
import type { Pitch } from '../pitch/pitch';
import type { Dynamic } from '../score/marks';
import type { Bar, Draft, Note, ScoreEvent } from '../score/model';
import type { NoteValue } from '../time/figures';
import type { Meter } from '../time/meter';
import type { Lengths, Span } from '../time/spans';
import type { Tempo } from '../time/tempo';
import { type MusicWarning, warning } from '../warnings';

/** What all the parts write about one bar. */
export interface SharedBar {
  readonly signs: Draft<Omit<Bar, 'duration' | 'tempo'>>;
  length: Span;
  tempo?: Tempo;
  /** From words such as "Allegro". A number wins over it. */
  wordedTempo?: Tempo;
}

export interface ScoreState {
  readonly lengths: Lengths;
  readonly tupletValues: Map<string, NoteValue | undefined>;
  readonly bars: SharedBar[];
  readonly warnings: MusicWarning[];
}

export type EventDraft = Draft<ScoreEvent> & { notes: Note[] };

export interface VoiceDraft {
  readonly staff: number;
  readonly events: EventDraft[];
  end: Span;
}

/** What `<attributes>` sets. It is replaced, never changed, so that a bar can keep the one that it began with. */
export interface Setting {
  readonly key: Key;
  /** By staff, from 1. */
  readonly clefs: Readonly<Record<number, Clef>>;
  readonly transposition?: Interval;
}

/** One `<measure>` while it is read. */
export interface MeasureState {
  readonly voices: Map<string, VoiceDraft>;
  /** As it stood at the first note. */
  setting?: Setting;
  time: Span;
  /** The time as the file counts it, which drifts where its divisions cannot hold a tuplet. */
  counted: Span;
  readonly timeAtCount: Map<Span, Span>;
  /** The note that a `<chord/>` would join. It has no event if it was left out. */
  chord?: { readonly onset: Span; readonly length: Span; readonly voice: string; readonly event?: EventDraft };
}

export interface PartState {
  readonly score: ScoreState;
  readonly part: number;
  bar: number;
  divisions: number;
  setting: Setting;
  meter?: Meter;
  ending?: readonly number[];
  /** The staff on which each voice first appears. */
  readonly voiceStaves: Map<string, number>;
  /** These wait for the next note. */
  graces: Pitch[];
  dynamic?: Dynamic;
  readonly skipped: Set<string>;
}

/** The shared bar that is being read, or a neighbour of it. */
export function sharedBar({ score, bar }: PartState, offset = 0): SharedBar {
  const index = Math.max(0, bar + offset);
  const shared = score.bars[index] ?? {
    signs: {},
    length: score.lengths.zero,
    tempo: undefined,
    wordedTempo: undefined,
  };
  score.bars[index] = shared;
  return shared;
}

/** Warns of something left out, the first time that it happens in a part. */
export function skip({ score, part, bar, skipped }: PartState, text: string): undefined {
  if (!skipped.has(text)) score.warnings.push(warning('skipped', { text }, { part, bar }));
  skipped.add(text);
}
