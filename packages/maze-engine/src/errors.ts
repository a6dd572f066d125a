/** The values that come with each error code. Lines and columns count from 1, tiles from 0. */
export interface MazeErrorValues {
  'bad-argument': { readonly name: string; readonly expected: string; readonly received: string };
  'bad-size': { readonly side: 'width' | 'height'; readonly value: number };
  'too-large': { readonly width: number; readonly height: number; readonly maxSide: number };
  'over-capacity': { readonly width: number; readonly height: number; readonly capacity: number };
  'bad-room': { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  'empty-mask': Readonly<Record<string, never>>;
  'split-mask': { readonly x: number; readonly y: number };
  'empty-grid': Readonly<Record<string, never>>;
  'bad-tile': { readonly line: number; readonly column: number; readonly character: string; readonly wall: string };
  'uneven-row': { readonly line: number; readonly expected: number; readonly found: number };
  'bad-header': { readonly line: number };
  'wrong-height': { readonly expected: number; readonly found: number };
  'no-route': Readonly<Record<string, never>>;
  'too-many-doors': { readonly requested: number; readonly possible: number };
  'no-free-tile': { readonly region: number | null };
}

export type MazeErrorCode = keyof MazeErrorValues;

const MESSAGES: { readonly [Code in MazeErrorCode]: (values: MazeErrorValues[Code]) => string } = {
  'bad-argument': ({ name, expected, received }) => `${name} must be ${expected}, not ${received}`,
  'bad-size': ({ side, value }) => `a maze's ${side} must be an odd number of tiles, 3 or more, not ${value}`,
  'too-large': ({ width, height, maxSide }) => `${width}×${height} is past the limit of ${maxSide} tiles a side`,
  'over-capacity': ({ width, height, capacity }) => `${width}×${height} does not fit a grid of ${capacity} tiles`,
  'bad-room': ({ x, y, width, height }) =>
    `the ${width}×${height} room at ${x},${y} must have an odd position and size, and lie inside the outer wall`,
  'empty-mask': () => 'the mask keeps no cell (a tile whose x and y are both odd)',
  'split-mask': ({ x, y }) => `the mask is in several pieces: ${x},${y} is cut off from the first`,
  'empty-grid': () => 'the text holds no row of tiles',
  'bad-tile': ({ line, column, character, wall }) =>
    `line ${line}, column ${column}: ${JSON.stringify(character)} is not a tile; write ${wall} for a wall and . for an open tile`,
  'uneven-row': ({ line, expected, found }) => `line ${line}: the row is ${found} tiles wide, not ${expected}`,
  'bad-header': ({ line }) => `line ${line}: a .map header is "type octile", "height N", "width N" and "map"`,
  'wrong-height': ({ expected, found }) => `the header gives a height of ${expected}, but the map's is ${found}`,
  'no-route': () => 'the start and the goal must be open tiles with a way between them',
  'too-many-doors': ({ requested, possible }) =>
    `the way to the goal has room for ${possible} of the ${requested} doors asked for`,
  'no-free-tile': ({ region }) => `no tile is free for an item${region === null ? '' : ` in region ${region}`}`,
};

/** Every error that this library throws. `code` and `values` let a program explain it in its own words. */
export class MazeError<Code extends MazeErrorCode = MazeErrorCode> extends Error {
  override readonly name = 'MazeError';

  constructor(
    readonly code: Code,
    readonly values: MazeErrorValues[Code],
  ) {
    super(MESSAGES[code](values));
  }
}
