export type { Figure, FigureNameOptions, NoteValue, Tuplet, Written } from './figures';
export { durationOf, FIGURES, figureName, noteValueOf } from './figures';
export type { Length } from './length';
export type { Meter, MeterKind } from './meter';
export { barCapacity, beatsOf, formatMeter, meterKind, missingFromBar, parseMeter } from './meter';
export { spellDuration } from './spell';
export type { Tempo } from './tempo';
export { DEFAULT_TEMPO, secondsOf } from './tempo';
