import { refuse } from '../check';
import { MazeError } from '../errors';
import { checkLimit, type Size } from '../grid';

export function checkMazeSize(size: Size): void {
  const sides = ['width', 'height'] as const;
  for (const side of sides) if (typeof size[side] !== 'number') refuse(side, 'a number', size[side]);
  checkLimit(size.width, size.height);
  for (const side of sides) {
    if (size[side] < 3 || size[side] % 2 !== 1) throw new MazeError('bad-size', { side, value: size[side] });
  }
}
