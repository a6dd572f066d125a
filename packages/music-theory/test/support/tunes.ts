import { formatPitch, parseAbc, playingOrder, soundingNotes } from '../../src';

/** A tune in quarter notes. `header` may add or replace fields. */
export function tune(body, header = '') {
  return parseAbc(`X:1\nM:4/4\nL:1/4\n${header}${header.includes('K:') ? '' : '\nK:C'}\n${body}\n`)[0];
}

export const pitches = (score) =>
  soundingNotes(score)
    .map(({ pitch }) => formatPitch(pitch))
    .join(' ');
export const lengths = (score) =>
  soundingNotes(score)
    .map(({ duration }) => duration.toFraction())
    .join(' ');

/** Each note as `pitch@onset+duration`. */
export const attacks = (score, selection) =>
  soundingNotes(score, selection)
    .map(({ pitch, onset, duration }) => `${formatPitch(pitch)}@${onset.toFraction()}+${duration.toFraction()}`)
    .join(' ');

/** The letter of the first note of each bar, as played. */
export const route = (score) =>
  playingOrder(score)
    .map((bar) => score.parts[0].bars[bar].voices[0].events[0].notes[0].pitch.step)
    .join('');

export const eventsOf = (score) => score.parts[0].bars.flatMap(({ voices }) => voices[0].events);
