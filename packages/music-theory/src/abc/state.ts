import { MusicError } from '../errors';
import { CLEFS } from '../pitch/clef';
import { intervalOfSemitones } from '../pitch/interval';
import { C_MAJOR, keySignature } from '../pitch/key';
import { STEPS } from '../pitch/pitch';
import { MAX_BARS } from '../score/limits';
import type { Note } from '../score/model';
import { warmLengths } from '../time/spans';
import { type MusicWarningCode, type MusicWarningValues, warning } from '../warnings';
import { SYMBOLS } from './decorations';
import type { StaffField } from './staff-field';
import type { Layer, Settings, TuneState, VoiceState } from './types';

const MAX_WARNINGS = 100;
const NO_ALTERS = [0, 0, 0, 0, 0, 0, 0];

export const NO_NOTES: readonly Note[] = [];

// These list every field, so that all tunes have one shape and reading stays on the engine's fast path.

export function createTune(barsLeft: number): TuneState {
  return {
    barsLeft,
    lengths: warmLengths(),
    warnings: [],
    defaults: {
      key: C_MAJOR,
      keyAlters: NO_ALTERS,
      clef: CLEFS.treble,
      clefShift: 0,
      octave: 0,
      transposition: undefined,
      meter: undefined,
      unit: undefined,
      name: undefined,
      program: undefined,
    },
    voices: new Map(),
    sectionStarts: new Map(),
    voice: undefined,
    isVoiceChosen: false,
    declared: undefined,
    floor: 0,
    inBody: false,
    title: undefined,
    composer: undefined,
    tempo: undefined,
    tempoField: undefined,
    sectionOrder: undefined,
    symbols: SYMBOLS,
    propagation: 'pitch',
    line: 0,
    at: 0,
  };
}

export function createLayer({ lengths: { zero } }: TuneState): Layer {
  return {
    events: [],
    size: 0,
    time: zero,
    clef: undefined,
    last: undefined,
    lastStart: zero,
    lastWritten: zero,
    lastTuplets: undefined,
    lastLetters: NO_NOTES,
    tied: NO_NOTES,
    tiedIntoEndings: NO_NOTES,
    broken: undefined,
    tuplets: [],
  };
}

export function voiceNamed(tune: TuneState, id: string): VoiceState {
  const known = tune.voices.get(id);
  if (known) return known;
  const layer = createLayer(tune);
  const voice = {
    settings: { ...tune.defaults },
    bars: [],
    open: undefined,
    next: undefined,
    ending: undefined,
    marks: undefined,
    signs: undefined,
    layers: [layer],
    layer,
    layerIndex: 0,
    accidentals: new Map(),
  };
  tune.voices.set(id, voice);
  return voice;
}

/** Music before any `V:` belongs to the first voice of the header, or else to voice 1. */
export function currentVoice(tune: TuneState): VoiceState {
  tune.voice ??= tune.voices.values().next().value ?? voiceNamed(tune, '1');
  return tune.voice;
}

export function nextBar(voice: VoiceState): NonNullable<VoiceState['next']> {
  voice.next ??= {};
  return voice.next;
}

export function applyStaffField(
  settings: Settings,
  { key, clef, clefShift, octave, transpose, name }: StaffField,
): void {
  if (key) {
    const signature = keySignature(key);
    settings.key = key;
    settings.keyAlters = STEPS.map((step) => signature.find((entry) => entry.step === step)?.alter ?? 0);
  }
  settings.clef = clef ?? settings.clef;
  settings.clefShift = clefShift ?? settings.clefShift;
  settings.octave = octave ?? settings.octave;
  settings.name = name ?? settings.name;
  if (transpose !== undefined) settings.transposition = transpose === 0 ? undefined : intervalOfSemitones(transpose);
}

export function spendBars(tune: TuneState, bars: number): void {
  tune.barsLeft -= bars;
  if (tune.barsLeft < 0) throw new MusicError('too-many-bars', { limit: MAX_BARS });
}

export function warn<Code extends MusicWarningCode>(
  tune: TuneState,
  code: Code,
  values: MusicWarningValues[Code],
  at = tune.at,
): void {
  if (tune.warnings.length < MAX_WARNINGS)
    tune.warnings.push(warning(code, values, { line: tune.line, column: at + 1 }));
}

/** The start of some text, short enough for a warning. */
export function excerpt(text: string): string {
  return text.length > 30 ? `${text.slice(0, 30)}…` : text;
}
