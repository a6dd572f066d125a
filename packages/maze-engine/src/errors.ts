/** The values that come with each error code. */
export interface MazeErrorValues {
  'bad-argument': { readonly name: string; readonly expected: string; readonly received: string };
}

export type MazeErrorCode = keyof MazeErrorValues;

const MESSAGES: { readonly [Code in MazeErrorCode]: (values: MazeErrorValues[Code]) => string } = {
  'bad-argument': ({ name, expected, received }) => `${name} must be ${expected}, not ${received}`,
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
