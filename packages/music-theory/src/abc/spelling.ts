import { transpose } from '../pitch/interval';
import { diatonicIndex, STEPS } from '../pitch/pitch';
import type { Note } from '../score/model';
import type { TuneState, VoiceState } from './types';

/** Every single note met so far. There are only about a thousand. */
const singleNotes = /* @__PURE__ */ new Map<number, readonly [Note]>();

const degreeOf = (line: number): number => ((line % 7) + 7) % 7;

/** What the tie from the note before, an accidental earlier in the bar or else the key does to a line. */
function impliedAlter({ layer, accidentals, settings }: VoiceState, line: number, scope: number): number {
  for (const { pitch } of layer.tied) if (diatonicIndex(pitch) === line) return pitch.alter;
  return (accidentals.size > 0 ? accidentals.get(scope) : undefined) ?? settings.keyAlters[degreeOf(line)] ?? 0;
}

/** The note on a line or space, counted from C0, as a list that all equal notes share. */
export function spell(
  tune: TuneState,
  voice: VoiceState,
  line: number,
  accidental: number | undefined,
): readonly [Note] {
  const scope = tune.propagation === 'octave' ? line : degreeOf(line);
  if (accidental !== undefined && tune.propagation !== 'not') voice.accidentals.set(scope, accidental);
  const alter = accidental ?? impliedAlter(voice, line, scope);
  const key = 8 * line + alter;
  const known = singleNotes.get(key);
  if (known) return known;
  const notes = [{ pitch: { step: STEPS[degreeOf(line)] ?? 'C', alter, octave: Math.floor(line / 7) } }] as const;
  singleNotes.set(key, notes);
  return notes;
}

/** The notes that some letters sound as, after the clef's octave and the voice's transposition. */
export function sounding({ settings }: VoiceState, letters: readonly Note[]): readonly Note[] {
  const octaves = settings.octave + settings.clefShift;
  if (octaves === 0 && !settings.transposition) return letters;
  const { steps = 0, semitones = 0 } = settings.transposition ?? {};
  const interval = { steps: steps + 7 * octaves, semitones: semitones + 12 * octaves };
  return letters.map(({ pitch }) => ({ pitch: transpose(pitch, interval) }));
}
