import type { Instrument } from '../score/instruments';

/** Times are in seconds. */
export interface Timbre {
  /** The strength of the first harmonics. The rest fall away from the last one. */
  readonly harmonics: readonly number[];
  readonly attack: number;
  readonly release: number;
  /** For a struck or plucked sound: the time in which middle C fades to about a third. Its overtones go sooner. */
  readonly decay?: number;
  /** In semitones, to each side. */
  readonly vibrato?: number;
}

export const TIMBRES: Readonly<Record<Instrument, Timbre>> = {
  piano: { harmonics: [1, 0.6, 0.34, 0.24, 0.16, 0.11, 0.04, 0.05], attack: 0.005, release: 0.1, decay: 1.3 },
  harpsichord: {
    harmonics: [1, 0.85, 0.75, 0.5, 0.6, 0.45, 0.2, 0.35, 0.3, 0.25],
    attack: 0.004,
    release: 0.06,
    decay: 0.9,
  },
  'music-box': { harmonics: [1, 0.04, 0.02, 0.4, 0, 0.06, 0, 0, 0, 0.12, 0], attack: 0.004, release: 0.35, decay: 0.9 },
  organ: { harmonics: [1, 0.8, 0.4, 0.55, 0.06, 0.25, 0.02, 0.3, 0, 0.06, 0, 0.1, 0.02], attack: 0.02, release: 0.07 },
  accordion: { harmonics: [1, 0.45, 0.7, 0.35, 0.45, 0.22, 0.3, 0.14], attack: 0.03, release: 0.05, vibrato: 0.03 },
  guitar: { harmonics: [1, 0.75, 0.5, 0.2, 0.03, 0.1, 0.1, 0.05], attack: 0.005, release: 0.12, decay: 0.8 },
  violin: { harmonics: [1, 0.55, 0.42, 0.3, 0.33, 0.24, 0.16, 0.1], attack: 0.035, release: 0.07, vibrato: 0.13 },
  viola: { harmonics: [1, 0.8, 0.3, 0.42, 0.2, 0.12, 0.14, 0.07], attack: 0.04, release: 0.08, vibrato: 0.12 },
  cello: { harmonics: [1, 0.7, 0.6, 0.3, 0.36, 0.2, 0.2, 0.12], attack: 0.04, release: 0.09, vibrato: 0.1 },
  'double-bass': { harmonics: [1, 0.9, 0.45, 0.35, 0.15, 0.1, 0.06], attack: 0.05, release: 0.1, vibrato: 0.06 },
  harp: { harmonics: [1, 0.35, 0.16, 0.06, 0.03], attack: 0.006, release: 0.3, decay: 1.1 },
  choir: { harmonics: [1, 0.4, 0.5, 0.1, 0.03, 0.1, 0.12, 0.02], attack: 0.07, release: 0.12, vibrato: 0.16 },
  trumpet: { harmonics: [1, 0.95, 0.9, 0.75, 0.55, 0.4, 0.25, 0.14], attack: 0.025, release: 0.05, vibrato: 0.04 },
  horn: { harmonics: [1, 0.55, 0.25, 0.12, 0.05, 0.02], attack: 0.045, release: 0.09 },
  oboe: { harmonics: [0.8, 0.75, 1, 0.45, 0.2, 0.22, 0.1, 0.05], attack: 0.025, release: 0.05, vibrato: 0.07 },
  bassoon: { harmonics: [0.85, 1, 0.7, 0.55, 0.3, 0.1, 0.08, 0.04], attack: 0.025, release: 0.05, vibrato: 0.04 },
  clarinet: { harmonics: [1, 0.04, 0.6, 0.06, 0.3, 0.05, 0.14, 0.03], attack: 0.03, release: 0.06 },
  flute: { harmonics: [1, 0.28, 0.1, 0.03, 0.01], attack: 0.045, release: 0.07, vibrato: 0.1 },
};
