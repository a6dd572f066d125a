import type { Work } from '../../challenges/work';
import { cutFragments } from '../../game/fragments';
import { countLevels } from '../../game/plan';
import { LENGTHS, type Length } from '../../game/settings';
import type { Language } from '../../messages/catalog';
import { setupText } from '../../messages/game/setup';
import type { Save } from '../stored/save';
import { saveSummary } from './save-summary';

/** Something to choose, and its label. */
export type Option<Value> = readonly [value: Value, label: string];

export type Identity = 'resume' | 'restart' | 'namesake';

/** A minute to work a challenge out, and the walk to it. */
const MINUTES_PER_FRAGMENT = 1.25;

export function identityOptions(name: string, save: Save | undefined, language: Language): Option<Identity>[] {
  const text = setupText[language];
  const resume: Option<Identity>[] = save ? [['resume', text.resumeMine(saveSummary(save, language))]] : [];
  return [...resume, ['restart', text.restartMine], ['namesake', text.namesake(name)]];
}

/** The full game first. */
export function lengthOptions(work: Work, language: Language): Option<Length>[] {
  const text = setupText[language];
  return LENGTHS.toReversed().map((length) => {
    const fragments = cutFragments(work.score, length).length;
    const minutes = Math.ceil(fragments * MINUTES_PER_FRAGMENT);
    return [length, `${text.lengths[length]}: ${text.lengthSummary(fragments, countLevels(fragments), minutes)}`];
  });
}
