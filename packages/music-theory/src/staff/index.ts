export type { StaffRole, StaffSpan } from './canvas';
export type { EventPlace, StaffOptions, StaffStyle } from './options';
export type { StaffDrawing } from './render';
export { drawStaff, renderStaff } from './render';
