import { lookUp } from '../errors';
import { transpose } from './interval';
import type { Pitch } from './pitch';

const SCALES = {
  major: 'P1 M2 M3 P4 P5 M6 M7',
  minor: 'P1 M2 m3 P4 P5 m6 m7',
  dorian: 'P1 M2 m3 P4 P5 M6 m7',
  phrygian: 'P1 m2 m3 P4 P5 m6 m7',
  lydian: 'P1 M2 M3 A4 P5 M6 M7',
  mixolydian: 'P1 M2 M3 P4 P5 M6 m7',
  locrian: 'P1 m2 m3 P4 d5 m6 m7',
  'harmonic-minor': 'P1 M2 m3 P4 P5 m6 M7',
  'melodic-minor': 'P1 M2 m3 P4 P5 M6 M7',
  'major-pentatonic': 'P1 M2 M3 P5 M6',
  'minor-pentatonic': 'P1 m3 P4 P5 m7',
  blues: 'P1 m3 P4 d5 P5 m7',
  'whole-tone': 'P1 M2 M3 A4 A5 A6',
  chromatic: 'P1 A1 M2 A2 M3 P4 A4 P5 A5 M6 A6 M7',
};

export type ScaleName = keyof typeof SCALES;

/**
 * One octave of a scale, going up from its tonic.
 * @example scaleOf('A3', 'minor-pentatonic').map((pitch) => formatPitch(pitch)); // ['A3', 'C4', 'D4', 'E4', 'G4']
 */
export function scaleOf(tonic: Pitch | string, scale: ScaleName = 'major'): Pitch[] {
  return lookUp(SCALES, 'scale', scale)
    .split(' ')
    .map((interval) => transpose(tonic, interval));
}
