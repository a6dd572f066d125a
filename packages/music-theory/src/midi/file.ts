import { strToU8 } from 'fflate';

export interface MidiEvent {
  readonly tick: number;
  readonly bytes: readonly number[];
}

export const META = { trackName: 0x03, endOfTrack: 0x2f, tempo: 0x51, meter: 0x58, key: 0x59 } as const;

const MAX_NAME_LENGTH = 200;

export function bigEndian(value: number, length: number): number[] {
  return Array.from({ length }, (_, index) => (value >>> (8 * (length - 1 - index))) & 0xff);
}

/** Seven bits to a byte, with the top bit set on all but the last. */
function variableLength(value: number): number[] {
  const bytes = [value & 0x7f];
  for (let rest = value >>> 7; rest > 0; rest >>>= 7) bytes.unshift((rest & 0x7f) | 0x80);
  return bytes;
}

export function metaEvent(tick: number, type: number, data: readonly number[]): MidiEvent {
  return { tick, bytes: [0xff, type, ...variableLength(data.length), ...data] };
}

export function nameEvents(name: string | undefined): MidiEvent[] {
  return name ? [metaEvent(0, META.trackName, [...strToU8(name.slice(0, MAX_NAME_LENGTH))])] : [];
}

function chunk(type: string, data: readonly number[]): number[] {
  return [...strToU8(type), ...bigEndian(data.length, 4), ...data];
}

function trackChunk(events: readonly MidiEvent[], endTick: number): number[] {
  const sorted = events.toSorted((a, b) => a.tick - b.tick);
  sorted.push(metaEvent(Math.max(endTick, sorted.at(-1)?.tick ?? 0), META.endOfTrack, []));
  const data: number[] = [];
  let now = 0;
  for (const { tick, bytes } of sorted) {
    data.push(...variableLength(tick - now), ...bytes);
    now = tick;
  }
  return chunk('MTrk', data);
}

/** A Standard MIDI File of format 1. Events at the same tick keep their order. */
export function encodeMidi(
  tracks: readonly (readonly MidiEvent[])[],
  ticksPerQuarter: number,
  endTick: number,
): Uint8Array {
  const header = chunk(
    'MThd',
    [1, tracks.length, ticksPerQuarter].flatMap((field) => bigEndian(field, 2)),
  );
  return Uint8Array.from(header.concat(...tracks.map((events) => trackChunk(events, endTick))));
}
