import { CLEFS } from '../pitch/clef';
import { C_MAJOR } from '../pitch/key';
import type { PartBar, Voice } from '../score/model';
import { readAttributes } from './attributes';
import { readBarline } from './barlines';
import { readDirection } from './directions';
import type { XmlElement } from './element';
import { readNote } from './notes';
import { type MeasureState, type PartState, type ScoreState, type Setting, sharedBar, type VoiceDraft } from './state';
import { move, readDuration } from './timing';

interface ReadMeasure {
  readonly setting: Setting;
  readonly voices: ReadonlyMap<string, VoiceDraft>;
}

function readMeasure(element: XmlElement | undefined, state: PartState): ReadMeasure {
  const { zero } = state.score.lengths;
  const measure: MeasureState = {
    voices: new Map(),
    time: zero,
    counted: zero,
    timeAtCount: new Map(),
    setting: undefined,
    chord: undefined,
  };
  for (const item of element?.children ?? []) {
    if (item.name === 'note') readNote(item, measure, state);
    else if (item.name === 'direction' || item.name === 'sound') readDirection(item, measure, state);
    else if (item.name === 'backup') move(measure, readDuration(item, state), -1, state);
    else if (item.name === 'forward') move(measure, readDuration(item, state), 1, state);
    else if (item.name === 'attributes') readAttributes(item, state);
    else if (item.name === 'barline') readBarline(item, state);
  }
  const { signs } = sharedBar(state);
  if (state.meter) signs.meter ??= state.meter;
  if (state.ending) signs.ending ??= state.ending;
  return { setting: measure.setting ?? state.setting, voices: measure.voices };
}

function toPartBar({ setting: { key, clefs, transposition }, voices }: ReadMeasure, names: readonly string[]): PartBar {
  const present = names.slice(0, names.findLastIndex((name) => voices.has(name)) + 1);
  const toVoice = (name: string): Voice => {
    const { events = [], staff = 1 } = voices.get(name) ?? {};
    return staff > 1 ? { events, clef: clefs[staff] ?? CLEFS.bass } : { events };
  };
  return { key, clef: clefs[1] ?? CLEFS.treble, ...(transposition && { transposition }), voices: present.map(toVoice) };
}

/** A part that is read one measure at a time. What the parts share goes to the score's own bars. */
export interface PartDraft {
  readonly id: string | undefined;
  readonly state: PartState;
  readonly measures: ReadMeasure[];
}

export function createPart(id: string | undefined, part: number, score: ScoreState): PartDraft {
  const state: PartState = {
    score,
    part,
    bar: 0,
    divisions: 1,
    setting: { key: C_MAJOR, clefs: {} },
    meter: undefined,
    ending: undefined,
    voiceStaves: new Map(),
    graces: [],
    dynamic: undefined,
    skipped: new Set(),
  };
  return { id, state, measures: [] };
}

/** Reads the next measure, or a missing one. */
export function addMeasure({ state, measures }: PartDraft, element?: XmlElement): void {
  state.bar = measures.length;
  measures.push(readMeasure(element, state));
}

export function padPart(part: PartDraft, length: number): void {
  while (part.measures.length < length) addMeasure(part);
}

export function finishPart({ state, measures }: PartDraft): PartBar[] {
  // From the top staff down, so that the first voice is the one most likely to have the tune.
  const names = [...state.voiceStaves]
    .sort(([a, staffA], [b, staffB]) => staffA - staffB || Number.parseInt(a, 10) - Number.parseInt(b, 10) || 0)
    .map(([name]) => name);
  return measures.map((measure) => toPartBar(measure, names));
}
