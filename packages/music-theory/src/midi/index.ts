export type { MidiOptions } from './write';
export { writeMidi } from './write';
