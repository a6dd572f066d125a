import type { Clef } from '../pitch/clef';
import type { Interval } from '../pitch/interval';
import type { Key } from '../pitch/key';
import type { Bar, Draft, Note, PartBar, ScoreEvent, Signs } from '../score/model';
import type { Tuplet } from '../time/figures';
import type { Meter } from '../time/meter';
import type { Lengths, Span } from '../time/spans';
import type { Tempo } from '../time/tempo';
import type { MusicWarning } from '../warnings';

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

/** One line of music in a voice: the main one, or one that `&` lays over it. */
export interface Layer {
  /** A buffer that every bar reuses: the open bar has its first `size` events. */
  readonly events: ScoreEvent[];
  size: number;
  time: Span;
  clef: Clef | undefined;
  /** The last note, chord or rest, which a tie or a broken rhythm may still change. */
  last: Draft<ScoreEvent> | undefined;
  lastStart: Span;
  lastWritten: Span;
  lastTuplets: readonly Tuplet[] | undefined;
  /** Its notes before any transposition. */
  lastLetters: readonly Note[];
  /** The letters that are tied into the next note, and into each ending of a repeat. */
  tied: readonly Note[];
  tiedIntoEndings: readonly Note[];
  /** What `>` or `<` leaves for the next note. */
  broken: Span | undefined;
  tuplets: { readonly tuplet: Tuplet; left: number }[];
}

/** A bar of one voice, before the voices are put together. Its `tempo` is set only where it changes. */
interface VoiceBar {
  readonly bar: Draft<Bar>;
  readonly staff: Draft<PartBar>;
}

export type Marks = Pick<ScoreEvent, 'articulations' | 'ornaments' | 'dynamic' | 'graces'>;

export interface VoiceState {
  readonly settings: Settings;
  /** With holes where the voice is silent for a whole section. */
  readonly bars: (VoiceBar | undefined)[];
  /** The bar being filled, from its first note or rest. */
  open?: VoiceBar;
  /** What waits for the next bar to open. */
  next?: Draft<Signs> & { tempo?: Tempo };
  ending?: readonly number[];
  readonly layers: Layer[];
  layer: Layer;
  layerIndex: number;
  /** The accidentals met in this bar, by step or by line, as the tune propagates them. */
  readonly accidentals: Map<number, number>;
  /** What waits for the next note: its marks and grace notes, and signs whose place it decides. */
  marks?: Marks;
  signs?: Signs;
}

export interface TuneState {
  /** How many more bars the file may have, in all its voices and tunes. */
  barsLeft: number;
  readonly lengths: Lengths;
  readonly warnings: MusicWarning[];
  readonly defaults: Settings;
  readonly voices: Map<string, VoiceState>;
  /** The bar at which each section starts, when its `P:` stands above all the voices. */
  readonly sectionStarts: Map<string, number>;
  voice?: VoiceState;
  /** Whether a `V:` in the body chose it. */
  isVoiceChosen: boolean;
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
