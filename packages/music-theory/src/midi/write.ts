import { MusicError } from '../errors';
import { endOf } from '../performance/clock';
import type { Stroke } from '../performance/ornaments';
import { strokesOf } from '../performance/strokes';
import { instrumentOf, programOf } from '../score/instruments';
import type { Score } from '../score/model';
import { type BarSelection, timeline } from '../score/notes';
import { conductorTrack } from './conductor';
import { encodeMidi, type MidiEvent, nameEvents } from './file';

export interface MidiOptions extends BarSelection {
  /** Plays out ornaments and grace notes. By default the notes are exactly those of `soundingNotes`. */
  readonly ornaments?: boolean;
}

/** 2⁵·3·5·7: exact for a 128th note and for triplets, quintuplets and septuplets. */
const TICKS_PER_QUARTER = 3360;
/** The longest wait that a MIDI file can state. */
const MAX_TICK = 0x0fffffff;
const [NOTE_OFF, NOTE_ON, PROGRAM_CHANGE] = [0x80, 0x90, 0xc0];
/** Channel 9 is for drums. */
const CHANNELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15];

const tickOf = (time: number): number => Math.round(4 * TICKS_PER_QUARTER * time);

/** A channel for each part or, where there are too many, for each program. */
function channelsOf(programs: readonly number[]): number[] {
  const distinct = [...new Set(programs)];
  return programs.map((program, part) => {
    const index = programs.length <= CHANNELS.length ? part : distinct.indexOf(program);
    return CHANNELS[index % CHANNELS.length] ?? 0;
  });
}

/** A key cannot be struck while it is down, so a note ends where another voice strikes its pitch again. */
function noteEvents(strokes: readonly Stroke[], channel: number): MidiEvent[] {
  const later = new Map<number, { start: number; next: number }>();
  const [ons, offs]: [MidiEvent[], MidiEvent[]] = [[], []];
  for (const { midi, velocity, ...times } of strokes.toSorted((a, b) => a.start - b.start).reverse()) {
    const [start, struck] = [tickOf(times.start), later.get(midi)];
    const next = (struck?.start === start ? struck.next : struck?.start) ?? Number.POSITIVE_INFINITY;
    later.set(midi, { start, next });
    ons.push({ tick: start, bytes: [NOTE_ON | channel, midi, Math.round(velocity)] });
    offs.push({ tick: Math.min(next, Math.max(start + 1, tickOf(times.end))), bytes: [NOTE_OFF | channel, midi, 0] });
  }
  return [...offs.reverse(), ...ons.reverse()];
}

/**
 * Writes a Standard MIDI File with a track for each part, repeats and jumps unfolded.
 * @example writeFileSync('minuet.mid', writeMidi(score));
 */
export function writeMidi(score: Score, options: MidiOptions = {}): Uint8Array {
  const played = timeline(score, options);
  const endTick = tickOf(endOf(score, played));
  if (!(endTick <= MAX_TICK)) throw new MusicError('midi-too-long', { wholeNotes: Math.floor(MAX_TICK / tickOf(1)) });
  const strokes = score.parts.map((): Stroke[] => []);
  for (const stroke of strokesOf(score, played, options.ornaments ?? false)) strokes[stroke.part]?.push(stroke);
  const programs = score.parts.map((part) => (part.program ?? programOf(instrumentOf(part))) & 0x7f);
  const tracks = channelsOf(programs).map((channel, part) => [
    ...nameEvents(score.parts[part]?.name),
    { tick: 0, bytes: [PROGRAM_CHANGE | channel, programs[part] ?? 0] },
    ...noteEvents(strokes[part] ?? [], channel),
  ]);
  return encodeMidi([conductorTrack(score, played, tickOf), ...tracks], TICKS_PER_QUARTER, endTick);
}
