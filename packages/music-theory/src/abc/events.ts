import type { Draft, Note, ScoreEvent } from '../score/model';
import type { Tuplet } from '../time/figures';
import type { Span } from '../time/spans';
import { addSigns, closeBar, openBar, placeSigns } from './bars';
import type { Decoration } from './decorations';
import { sounding } from './spelling';
import { NO_NOTES } from './state';
import type { Layer, Marks, TuneState, VoiceState } from './types';

/** Counts one note off every open tuplet, and gives those that it is in. */
function takeTuplets(layer: Layer): Tuplet[] {
  const tuplets = layer.tuplets.map(({ tuplet }) => tuplet);
  layer.tuplets = layer.tuplets.filter((open) => --open.left > 0);
  return tuplets;
}

/** Gives the last event of a layer its written length, and moves the layer's time to its end. */
function setLength({ lengths }: TuneState, layer: Layer, event: Draft<ScoreEvent>, written: Span): void {
  const tuplets = layer.lastTuplets;
  let duration = written;
  if (tuplets) for (const { actual, normal } of tuplets) duration = lengths.times(duration, normal, actual);
  const { value } = written;
  event.duration = duration.fraction;
  event.value = value && tuplets ? { figure: value.figure, dots: value.dots, tuplets } : value;
  layer.lastWritten = written;
  layer.time = lengths.add(layer.lastStart, duration);
}

/** Moves time on by a note, a chord or a rest, and returns it without adding it to the bar. */
export function advance(tune: TuneState, voice: VoiceState, letters: readonly Note[], length: Span): Draft<ScoreEvent> {
  const { layer } = voice;
  if (!voice.open) openBar(tune, voice);
  if (voice.signs) placeSigns(voice, true);
  const isDrum = voice.settings.clef.sign === 'percussion' && !layer.clef;
  const notes = isDrum ? NO_NOTES : sounding(voice, letters);
  const event = { onset: layer.time.fraction, duration: length.fraction, value: length.value, notes };
  const written = layer.broken ? tune.lengths.times(length, layer.broken.n, layer.broken.d) : length;
  layer.last = event;
  layer.lastStart = layer.time;
  layer.lastTuplets = layer.tuplets.length > 0 ? takeTuplets(layer) : undefined;
  layer.lastLetters = letters;
  layer.tied = NO_NOTES;
  layer.broken = undefined;
  setLength(tune, layer, event, written);
  return event;
}

export function addEvent(
  tune: TuneState,
  voice: VoiceState,
  letters: readonly Note[],
  length: Span,
): Draft<ScoreEvent> {
  const event = advance(tune, voice, letters, length);
  voice.layer.events[voice.layer.size++] = voice.marks ? Object.assign(event, voice.marks) : event;
  voice.marks = undefined;
  return event;
}

/** Ties the notes of the last event that stand at some indices, or all of them. Says whether there was an event. */
export function tie({ layer }: VoiceState, indices?: readonly number[]): boolean {
  if (!layer.last) return false;
  const isChosen = (_: Note, index: number): boolean => indices?.includes(index) ?? true;
  layer.last.notes = layer.last.notes.map((note, index) =>
    isChosen(note, index) ? { pitch: note.pitch, tied: true } : note,
  );
  layer.tied = layer.lastLetters.filter(isChosen);
  return true;
}

/** `Z4` and `X4`: whole bars of rest, shown or not. The last stays open for its bar line. */
export function addSilentBars(tune: TuneState, voice: VoiceState, count: number, shown: boolean): void {
  const { count: beats = 4, unit = 4 } = voice.settings.meter ?? {};
  for (let bar = 0; bar < count; bar++) {
    if (voice.layer.time.n > 0) closeBar(tune, voice);
    (shown ? addEvent : advance)(tune, voice, NO_NOTES, tune.lengths.of(beats, unit)).value = undefined;
  }
}

/** Applies `>`, `<<` and the like, and says whether there was a note before it in the bar. */
export function breakRhythm(tune: TuneState, { layer }: VoiceState, symbol: string): boolean {
  if (!layer.last || layer.time.n === 0) return false;
  const parts = 1 << symbol.length;
  const first = symbol.startsWith('>') ? 2 * parts - 1 : 1;
  setLength(tune, layer, layer.last, tune.lengths.times(layer.lastWritten, first, parts));
  layer.broken = tune.lengths.of(2 * parts - first, parts);
  return true;
}

function union<Mark>(marks: readonly Mark[] | undefined, added: readonly Mark[]): readonly Mark[] {
  return marks ? [...new Set([...marks, ...added])] : added;
}

/** Adds to what waits for the next note. */
export function addMarks(voice: VoiceState, added: Marks): void {
  const { marks } = voice;
  const { articulations, ornaments } = added;
  voice.marks = marks
    ? {
        ...marks,
        ...added,
        ...(articulations && { articulations: union(marks.articulations, articulations) }),
        ...(ornaments && { ornaments: union(marks.ornaments, ornaments) }),
      }
    : added;
}

export function decorate(voice: VoiceState, { marks, signs }: Decoration): void {
  if (marks) addMarks(voice, marks);
  if (signs) addSigns(voice, signs);
}
