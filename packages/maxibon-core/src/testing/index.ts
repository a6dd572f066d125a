export { checkSolution } from './check';
export type { Solution } from './trial';
export type { CheckOptions, Failure, Pass, Verdict } from './verdict';
