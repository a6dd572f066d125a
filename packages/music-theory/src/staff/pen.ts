import type { StaffOptions, StaffStyle } from './options';
import { ASCII, type Symbols, UNICODE } from './symbols';

/** The options of one drawing, with their defaults filled in. */
export interface Pen extends StaffOptions {
  readonly width: number;
  readonly style: StaffStyle;
  readonly symbols: Symbols;
  /** The positions of the top line and the middle one. The bottom line is 0. */
  readonly top: number;
  readonly middle: number;
}

export function createPen(options: StaffOptions, width: number, style: StaffStyle): Pen {
  const top = style === 'staff' ? 8 : 0;
  const names = options.names ?? style === 'rhythm';
  return { ...options, width, style, names, symbols: options.ascii ? ASCII : UNICODE, top, middle: top / 2 };
}
