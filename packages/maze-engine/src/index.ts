export { MazeError, type MazeErrorCode, type MazeErrorValues } from './errors';
export { createRandom, type Random, type Seed } from './random';
