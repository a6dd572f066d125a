import { transpose } from '../pitch/interval';
import type { Pitch } from '../pitch/pitch';
import { longer, type Span } from '../time/spans';
import { readPitchClass } from './attributes';
import { child, numberOf, textOf, wholeOf, type XmlElement } from './element';
import { MAX_VOICES } from './limits';
import { readNotations } from './marks';
import { type EventDraft, type MeasureState, type PartState, sharedBar, skip, type VoiceDraft } from './state';
import { advance, readTiming, type Timing } from './timing';

/** As it sounds. `undefined` for a rest, and for a note that has no pitch. */
function readPitch(note: XmlElement, state: PartState): Pitch | undefined {
  const pitch = child(note, 'pitch');
  if (!pitch) return child(note, 'unpitched') && skip(state, '<unpitched>');
  const name = readPitchClass(textOf(pitch, 'step'), numberOf(pitch, 'alter'));
  const octave = wholeOf(pitch, 'octave', 0, 9);
  if (!name || octave === undefined) return skip(state, '<pitch>');
  const written = { step: name.step, alter: name.alter, octave };
  return state.setting.transposition ? transpose(written, state.setting.transposition) : written;
}

/** `<tie>` is the sound and `<tied>` the drawing, but some programs write only the drawing. */
function startsTie({ children }: XmlElement): boolean {
  return children.some((element) => {
    if (element.name === 'notations') return startsTie(element);
    return (element.name === 'tie' || element.name === 'tied') && element.attributes.type === 'start';
  });
}

/** The voice to put an event in. One that overlaps the events of its own voice goes to a spare one beside it. */
function freeVoice(
  name: string,
  staff: number,
  onset: Span,
  measure: MeasureState,
  state: PartState,
): VoiceDraft | undefined {
  const voice = measure.voices.get(name);
  if (voice) return longer(onset, voice.end) === onset ? voice : freeVoice(`${name}+`, staff, onset, measure, state);
  if (!state.voiceStaves.has(name)) {
    if (state.voiceStaves.size >= MAX_VOICES) return skip(state, '<voice>');
    state.voiceStaves.set(name, staff);
  }
  const added = { staff, events: [], end: onset };
  measure.voices.set(name, added);
  return added;
}

function addEvent(voice: VoiceDraft, onset: Span, { length, value }: Timing, state: PartState): EventDraft {
  const [start, duration] = [onset.fraction, length.fraction];
  const event: EventDraft = value
    ? { onset: start, duration, value, notes: [] }
    : { onset: start, duration, notes: [] };
  voice.events.push(event);
  voice.end = state.score.lengths.add(onset, length);
  const bar = sharedBar(state);
  bar.length = longer(bar.length, voice.end);
  return event;
}

/** The event that a note belongs to: its chord's, or a new one. Cue notes and invisible rests only take time. */
function eventFor(note: XmlElement, timing: Timing, measure: MeasureState, state: PartState): EventDraft | undefined {
  const chord = child(note, 'chord') && measure.chord;
  const isLeftOut = child(note, 'cue') || (child(note, 'rest') && note.attributes['print-object'] === 'no');
  if (!isLeftOut && chord?.event && chord.length === timing.length) return chord.event;
  const [onset, name] = [chord?.onset ?? measure.time, textOf(note, 'voice') ?? chord?.voice ?? '1'];
  const voice = isLeftOut ? undefined : freeVoice(name, numberOf(note, 'staff') ?? 1, onset, measure, state);
  const event = voice && addEvent(voice, onset, timing, state);
  if (!chord) advance(measure, timing, state);
  measure.chord = { onset, length: timing.length, voice: name, event };
  return event;
}

/** Gives a note the grace notes and the dynamic that came before it. */
function attachWaiting(event: EventDraft, state: PartState): void {
  if (state.graces.length > 0) {
    event.graces = state.graces;
    state.graces = [];
  }
  if (state.dynamic) event.dynamic = state.dynamic;
  state.dynamic = undefined;
}

export function readNote(note: XmlElement, measure: MeasureState, state: PartState): void {
  measure.setting ??= state.setting;
  const pitch = readPitch(note, state);
  if (child(note, 'grace')) {
    if (pitch && !child(note, 'chord') && !child(note, 'cue')) state.graces.push(pitch);
    return;
  }
  const timing = readTiming(note, state) ?? skip(state, '<note>');
  const event = timing && eventFor(note, timing, measure, state);
  if (!event) return;
  if (pitch) {
    event.notes.push(startsTie(note) ? { pitch, tied: true } : { pitch });
    attachWaiting(event, state);
  }
  for (const element of note.children) if (element.name === 'notations') readNotations(element, event);
}
