import type { Challenge } from '../../challenges/challenge';
import { TOPICS } from '../../challenges/topics';
import type { Work } from '../../challenges/work';
import type { Language } from '../../messages/catalog';
import { viewText } from '../../messages/challenges/view';
import { worksheetText } from '../../messages/challenges/worksheet';
import { topicNames } from '../../messages/topics';
import { barHeading, barLegend, barStaff } from '../challenges/lectern';
import { answerFormula, type Page, passageOf } from '../challenges/view';
import { commandLine } from '../command-lines';
import { oneLine } from '../safe-text';
import { workTitle } from '../work-facts';

export interface Sheet {
  /** In the order of their topics. */
  readonly challenges: readonly Challenge[];
  readonly work?: Work;
  readonly seed?: string;
  /** The options of `worksheet` that print it again. */
  readonly options: readonly string[];
}

interface Section {
  readonly title: string;
  /** The number of its first problem. */
  readonly start: number;
  readonly challenges: readonly Challenge[];
}

/** A passage, or the rows of a staff. */
export type Block = string | readonly string[];

/** Too low for five lines: on paper a rhythm is clearer, and shorter, on one. */
const STAFF_HEIGHT = 8;

export function sectionsOf({ challenges }: Sheet, language: Language): Section[] {
  return TOPICS.map((topic) => ({
    title: topicNames[language][topic],
    start: challenges.findIndex((challenge) => challenge.topic === topic) + 1,
    challenges: challenges.filter((challenge) => challenge.topic === topic),
  })).filter(({ start }) => start > 0);
}

export function problemBlocks({ bar, prompt }: Challenge, page: Page): Block[] {
  const { language } = page;
  const question = passageOf(prompt, language);
  if (!bar) return [question];
  return [
    barHeading(bar, language),
    barStaff(bar, { ...page, height: STAFF_HEIGHT }),
    barLegend(bar, language),
    question,
  ];
}

export function answerPassage(challenge: Challenge, language: Language): string {
  return viewText[language].answer(`$${answerFormula(challenge)}$`);
}

/** The seed, and the work if a problem shows a bar of it. Plain text, from the user. */
export function sheetFacts({ challenges, work, seed }: Sheet, language: Language): string {
  const text = worksheetText[language];
  const title = work && challenges.some(({ bar }) => bar?.number) && workTitle(work, language);
  return oneLine([title && text.work(title), seed !== undefined && text.seed(seed)].filter(Boolean).join(' '));
}

export function reprintCommand({ options }: Sheet): string {
  return oneLine(commandLine(['worksheet', ...options]));
}
