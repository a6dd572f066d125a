export type { BarTime, WavOptions } from './render';
export { barTimes, writeWav } from './render';
