import fc from 'fast-check';
import { checkWhole, demand } from '../checks';
import { RULES, type Rule } from './rules';
import { type Solution, trial } from './trial';
import type { CheckOptions, Failure, Verdict } from './verdict';

/** Shrinking can stop at a case that is only locally small, so a failure is sought this often and the shortest kept. */
const SEARCHES = 8;

function search(solution: Solution, rule: Rule, seed: number, numRuns: number): Failure | undefined {
  const property = fc.property(fc.tuple(...rule.args), (args) => trial(solution, rule, args) === undefined);
  const [args] = fc.check(property, { seed, numRuns }).counterexample ?? [];
  return args && trial(solution, rule, args);
}

/**
 * Checks your own functions against the exercise, and returns the first rule broken with its smallest counterexample.
 * Functions that you have not written yet are left unchecked.
 *
 * @example checkSolution({ esCopada: () => true }).ok // false
 */
export function checkSolution(solution: Solution, { seed = 1, runs = 300, skip = [] }: CheckOptions = {}): Verdict {
  const ids = RULES.map(({ id }) => id);
  const offered = RULES.filter((rule) => typeof solution?.[rule.of] === 'function');
  demand(offered.length > 0, 'solution', 'an object with some function of the exercise, such as { esCopada }');
  demand(Array.isArray(skip) && skip.every((id) => ids.includes(id)), 'skip', `an array of these: ${ids.join(', ')}`);
  demand(checkWhole(runs, 'runs') > 0, 'runs', 'at least 1');
  demand(Number.isSafeInteger(seed), 'seed', 'a whole number');
  const chosen = offered.filter(({ id }) => !skip.includes(id));
  for (const rule of chosen) {
    const first = search(solution, rule, seed, runs);
    if (first === undefined) continue;
    const others = Array.from({ length: SEARCHES }, (_, index) => search(solution, rule, seed + index + 1, runs));
    return others.reduce<Failure>((best, one) => (one && one.message.length < best.message.length ? one : best), first);
  }
  const passed = chosen.map(({ id }) => id);
  return { ok: true, passed, unchecked: ids.filter((id) => !passed.includes(id)) };
}
