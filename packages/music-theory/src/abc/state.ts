import { MusicError } from '../errors';
import { CLEFS, type Clef } from '../pitch/clef';
import { type Interval, intervalOfSemitones } from '../pitch/interval';
import { C_MAJOR, type Key, keySignature } from '../pitch/key';
import { type Pitch, STEPS } from '../pitch/pitch';
import { MAX_BARS } from '../score/limits';
import type { Bar, Draft, Note, PartBar, ScoreEvent, Signs } from '../score/model';
import type { Tuplet } from '../time/figures';
import type { Meter } from '../time/meter';
import type { Tempo } from '../time/tempo';
import { type MusicWarning, type MusicWarningCode, type MusicWarningValues, warning } from '../warnings';
import { SYMBOLS } from './decorations';
import { Lengths, type Span } from './lengths';
import type { StaffField } from './staff-field';

/** How a voice's letters are read. A new voice starts with the header's. */
export interface Settings {
  key: Key;
  /** What the key does to each step, from C. */
  keyAlters: readonly number[];
  clef: Clef;
  clefShift: number;
  octave: number;
  transposition?: Interval;
  meter?: Meter;
  unit?: Span;
  name?: string;
  program?: number;
}

/** The last note, chord or rest of a layer, which a tie or a broken rhythm may still change. */
export interface Placed {
  readonly event: Draft<ScoreEvent>;
  readonly notes: Draft<Note>[];
  /** The pitch of each note before any transposition. */
  readonly letters: readonly Pitch[];
  readonly start: Span;
  readonly tuplets: readonly Tuplet[] | undefined;
  written: Span;
}

/** One line of music in a voice: the main one, or one that `&` lays over it. */
export interface Layer {
  events: ScoreEvent[];
  time: Span;
  clef?: Clef;
  last?: Placed;
  /** What came before the first ending, whose ties lead into the other endings too. */
  beforeEndings?: Placed;
  /** What `>` or `<` leaves for the next note. */
  broken?: Span;
  tuplets: { readonly tuplet: Tuplet; left: number }[];
}

/** A bar of one voice, before the voices are put together. Its `tempo` is set only where it changes. */
export interface VoiceBar {
  readonly bar: Draft<Bar>;
  readonly staff: Draft<PartBar>;
}

export interface VoiceState {
  readonly settings: Settings;
  /** With holes where the voice is silent for a whole section. */
  readonly bars: (VoiceBar | undefined)[];
  /** The bar being filled, from its first note or rest. */
  open?: VoiceBar;
  /** What waits for the next bar to open. */
  next: Draft<Signs> & { tempo?: Tempo };
  ending?: readonly number[];
  readonly layers: Layer[];
  layer: Layer;
  layerIndex: number;
  /** The accidentals met in this bar, by step or by line, as the tune propagates them. */
  readonly accidentals: Map<number, number>;
  /** What waits for the next note: its marks and grace notes, and signs whose place it decides. */
  marks?: Pick<Draft<ScoreEvent>, 'articulations' | 'ornaments' | 'dynamic' | 'graces'>;
  signs?: Signs;
}

export interface TuneState {
  readonly lengths: Lengths;
  /** How many more bars the file may have, in all its voices and tunes. */
  readonly budget: { bars: number };
  readonly warnings: MusicWarning[];
  readonly defaults: Settings;
  readonly voices: Map<string, VoiceState>;
  /** The bar at which each section starts, when its `P:` stands above all the voices. */
  readonly sectionStarts: Map<string, number>;
  voice?: VoiceState;
  /** The last voice that the header named, to which a `%%MIDI` line after it belongs. */
  declared?: VoiceState;
  /** The bar up to which a voice is silent if it has not come that far. */
  floor: number;
  inBody: boolean;
  title?: string;
  composer?: string;
  tempo?: Tempo;
  /** A header's `Q:` waits for its `L:` and `M:`. */
  tempoField?: { readonly text: string; readonly line: number };
  sectionOrder?: readonly string[];
  symbols: Readonly<Record<string, string>>;
  propagation: 'not' | 'octave' | 'pitch';
  line: number;
  /** The index in the line of what is being read. */
  at: number;
}

const MAX_WARNINGS = 100;
const NO_ALTERS = [0, 0, 0, 0, 0, 0, 0];

export function createTune(budget: TuneState['budget']): TuneState {
  return {
    lengths: new Lengths(),
    budget,
    warnings: [],
    defaults: { key: C_MAJOR, keyAlters: NO_ALTERS, clef: CLEFS.treble, clefShift: 0, octave: 0 },
    voices: new Map(),
    sectionStarts: new Map(),
    floor: 0,
    inBody: false,
    symbols: SYMBOLS,
    propagation: 'pitch',
    line: 0,
    at: 0,
  };
}

export function createLayer({ lengths }: TuneState): Layer {
  return { events: [], time: lengths.zero, last: undefined, broken: undefined, tuplets: [] };
}

export function voiceNamed(tune: TuneState, id: string): VoiceState {
  const known = tune.voices.get(id);
  if (known) return known;
  const layer = createLayer(tune);
  const voice = {
    settings: { ...tune.defaults },
    bars: [],
    next: {},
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

export function spendBars({ budget }: TuneState, bars: number): void {
  budget.bars -= bars;
  if (budget.bars < 0) throw new MusicError('too-many-bars', { limit: MAX_BARS });
}

export function warn<Code extends MusicWarningCode>(
  tune: TuneState,
  code: Code,
  values: MusicWarningValues[Code],
): void {
  if (tune.warnings.length < MAX_WARNINGS)
    tune.warnings.push(warning(code, values, { line: tune.line, column: tune.at + 1 }));
}

/** The start of some text, short enough for a warning. */
export function excerpt(text: string): string {
  return text.length > 30 ? `${text.slice(0, 30)}…` : text;
}
