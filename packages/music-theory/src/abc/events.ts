import { transpose } from '../pitch/interval';
import { type Pitch, STEPS } from '../pitch/pitch';
import type { Draft, Note, ScoreEvent } from '../score/model';
import type { Tuplet } from '../time/figures';
import { addSigns, closeBar, openBar, placeSigns } from './bars';
import type { Decoration } from './decorations';
import type { Span } from './lengths';
import type { Layer, Placed, TuneState, VoiceState } from './state';

const LETTERS = 'CDEFGABcdefgab';

function alterFromTie({ last }: Layer, step: string, octave: number): number | undefined {
  return last?.letters.find((pitch, index) => last.notes[index]?.tied && pitch.step === step && pitch.octave === octave)
    ?.alter;
}

/** The pitch that a letter stands for, given the key, the accidentals of the bar and a tie from the note before. */
export function spell(tune: TuneState, voice: VoiceState, letter: string, octaves: number, accidental?: number): Pitch {
  const place = LETTERS.indexOf(letter);
  const [degree, octave] = [place % 7, (place < 7 ? 4 : 5) + octaves];
  const step = STEPS[degree] ?? 'C';
  const scope = tune.propagation === 'octave' ? 7 * octave + degree : degree;
  if (accidental !== undefined && tune.propagation !== 'not') voice.accidentals.set(scope, accidental);
  const alter = accidental ?? alterFromTie(voice.layer, step, octave) ?? voice.accidentals.get(scope);
  return { step, alter: alter ?? voice.settings.keyAlters[degree] ?? 0, octave };
}

export function sounding({ settings }: VoiceState, pitch: Pitch): Pitch {
  const octaves = settings.octave + settings.clefShift;
  const shifted = octaves === 0 ? pitch : { ...pitch, octave: pitch.octave + octaves };
  return settings.transposition ? transpose(shifted, settings.transposition) : shifted;
}

/** Counts one note off every open tuplet, and gives those that it is in. */
function takeTuplets(layer: Layer): Tuplet[] | undefined {
  if (layer.tuplets.length === 0) return undefined;
  const tuplets = layer.tuplets.map(({ tuplet }) => tuplet);
  layer.tuplets = layer.tuplets.filter((open) => --open.left > 0);
  return tuplets;
}

function setLength({ lengths }: TuneState, layer: Layer, placed: Placed, written: Span): void {
  const { event, tuplets } = placed;
  const duration =
    tuplets?.reduce((span, { actual, normal }) => lengths.times(span, normal, actual), written) ?? written;
  const value = lengths.figureOf(written);
  placed.written = written;
  event.duration = duration.fraction;
  if (value) event.value = tuplets ? { ...value, tuplets } : value;
  else if (event.value) delete event.value;
  layer.time = lengths.add(placed.start, duration);
}

/** Moves time on by a note, a chord or a rest, and returns it without adding it to the bar. */
export function advance(tune: TuneState, voice: VoiceState, letters: readonly Pitch[], length: Span): Placed {
  const { layer } = voice;
  openBar(tune, voice);
  placeSigns(voice, true);
  const isDrum = voice.settings.clef.sign === 'percussion' && !layer.clef;
  const notes: Draft<Note>[] = isDrum ? [] : letters.map((pitch) => ({ pitch: sounding(voice, pitch) }));
  const event: Draft<ScoreEvent> = { onset: layer.time.fraction, duration: length.fraction, notes };
  const written = layer.broken ? tune.lengths.times(length, layer.broken.n, layer.broken.d) : length;
  layer.last = { event, notes, letters, start: layer.time, tuplets: takeTuplets(layer), written };
  layer.broken = undefined;
  setLength(tune, layer, layer.last, written);
  return layer.last;
}

export function addEvent(tune: TuneState, voice: VoiceState, letters: readonly Pitch[], length: Span): Placed {
  const placed = advance(tune, voice, letters, length);
  voice.layer.events.push(voice.marks ? Object.assign(placed.event, voice.marks) : placed.event);
  voice.marks = undefined;
  return placed;
}

/** `Z4` and `X4`: whole bars of rest, shown or not. The last stays open for its bar line. */
export function addSilentBars(tune: TuneState, voice: VoiceState, count: number, shown: boolean): void {
  const { count: beats = 4, unit = 4 } = voice.settings.meter ?? {};
  for (let bar = 0; bar < count; bar++) {
    if (voice.layer.time.n > 0) closeBar(tune, voice);
    delete (shown ? addEvent : advance)(tune, voice, [], tune.lengths.of(beats, unit)).event.value;
  }
}

/** Applies `>`, `<<` and the like, and says whether there was a note before it in the bar. */
export function breakRhythm(tune: TuneState, { layer }: VoiceState, symbol: string): boolean {
  if (!layer.last || layer.time.n === 0) return false;
  const parts = 2 ** symbol.length;
  const [first, second] = symbol.startsWith('>') ? [2 * parts - 1, 1] : [1, 2 * parts - 1];
  setLength(tune, layer, layer.last, tune.lengths.times(layer.last.written, first, parts));
  layer.broken = tune.lengths.of(second, parts);
  return true;
}

const including = <Mark>(marks: readonly Mark[] = [], mark: Mark): readonly Mark[] =>
  marks.includes(mark) ? marks : [...marks, mark];

export function decorate(voice: VoiceState, { articulation, ornament, dynamic, signs }: Decoration): void {
  if (signs) addSigns(voice, signs);
  if (articulation)
    voice.marks = { ...voice.marks, articulations: including(voice.marks?.articulations, articulation) };
  if (ornament) voice.marks = { ...voice.marks, ornaments: including(voice.marks?.ornaments, ornament) };
  if (dynamic) voice.marks = { ...voice.marks, dynamic };
}
