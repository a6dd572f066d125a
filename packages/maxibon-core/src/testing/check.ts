import fc from 'fast-check';
import { checkAmount, insist } from '../checks';
import { RULES, type Rule } from './rules';
import { type Reported, reportedBy, type Solution, trial } from './trial';
import type { CheckOptions, Failure, Verdict } from './verdict';

/** Shrinking can stop at a case that is only locally small, so a failure is sought this often and the shortest kept. */
const SEARCHES = 8;

/** A stock that went negative is refilled to 10 all the same, so only an order's figures or `unserved` can show it. */
function isVisible(rule: Rule, { parts, orderFields }: Reported): boolean {
  if (rule.id === 'never-negative') return parts.includes('unserved') || orderFields.some((field) => field !== 'by');
  return rule.looksAt.some((part) => parts.includes(part));
}

/**
 * Checks your own function against the kata, and returns the first rule broken with its smallest counterexample.
 * What your function does not report is left unchecked.
 *
 * @example checkSolution(() => 10).ok // false
 */
export function checkSolution(solution: Solution, { seed = 1, runs = 300, skip = [] }: CheckOptions = {}): Verdict {
  const ids = RULES.map(({ id }) => id);
  insist(typeof solution === 'function', 'solution', 'a function of the developers and the starting stock');
  insist(Array.isArray(skip) && skip.every((id) => ids.includes(id)), 'skip', `an array of these: ${ids.join(', ')}`);
  insist(checkAmount(runs, 'runs') > 0, 'runs', 'at least 1');
  insist(Number.isSafeInteger(seed), 'seed', 'a whole number');
  const reported = reportedBy(solution);
  const search = (rule: Rule, offset: number): Failure | undefined => {
    const property = fc.property(rule.cases, (sample) => trial(solution, reported, rule, sample) === undefined);
    const [sample] = fc.check(property, { seed: seed + offset, numRuns: runs }).counterexample ?? [];
    return sample && trial(solution, reported, rule, sample);
  };
  const chosen = RULES.filter(({ id }) => !skip.includes(id));
  for (const rule of chosen) {
    const first = search(rule, 0);
    if (first === undefined) continue;
    const others = Array.from({ length: SEARCHES }, (_, index) => search(rule, index + 1));
    return others.reduce<Failure>((best, one) => (one && one.message.length < best.message.length ? one : best), first);
  }
  const passed = chosen.filter((rule) => isVisible(rule, reported)).map(({ id }) => id);
  return { ok: true, passed, unchecked: ids.filter((id) => !passed.includes(id)) };
}
