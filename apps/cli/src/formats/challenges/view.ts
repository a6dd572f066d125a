import Fraction from 'fraction.js';
import type { Challenge, Statement } from '../../challenges/challenge';
import { answerExamples } from '../../messages/answers';
import { type Language, translate } from '../../messages/catalog';
import { challengeText } from '../../messages/challenges/text';
import { viewText } from '../../messages/challenges/view';
import { linearPassage, type Style, spokenPassage, typesetPassage } from '../typeset';
import { barContents, barHeading, barLegend, barStaff } from './lectern';

export interface ChallengePassages {
  /** Complete in itself: a lectern's bar is listed in it. */
  readonly prompt: string;
  readonly hint: string;
  readonly steps: string[];
  /** The form in which to type an answer. */
  readonly example: string;
}

/** A terminal's style, and its columns. */
export type Page = Style & { readonly width: number };

/** A staff is never cut to fewer rows than the one-line kind needs. */
const SHORTEST_STAFF = 6;

export function passageOf(statement: Statement, language: Language): string {
  const sentence = translate(challengeText, language, statement);
  return statement.math === undefined ? sentence : `${sentence} $$${statement.math}$$`;
}

function exampleFor({ kind, answer, figureNames }: Challenge, language: Language): string {
  const form = figureNames ? 'figure' : kind;
  if (form !== 'number' && form !== 'figure' && form !== 'limit') return answerExamples[language][form];
  const shown = answerExamples.en[form].match(/-?\d+(?:[./]\d+)?/g) ?? [];
  const givesItAway = shown.some((number) => new Fraction(number).toFraction() === answer);
  return (givesItAway ? viewText[language].spareExamples : answerExamples[language])[form];
}

function promptPassage({ bar, prompt }: Challenge, language: Language): string {
  const setting = bar ? [barHeading(bar, language), barContents(bar, language)] : [];
  return [...setting, passageOf(prompt, language)].join(' ');
}

export function challengePassages(challenge: Challenge, language: Language): ChallengePassages {
  return {
    prompt: promptPassage(challenge, language),
    hint: passageOf(challenge.hint, language),
    steps: challenge.steps.map((step) => passageOf(step, language)),
    example: exampleFor(challenge, language),
  };
}

/** The answer as a formula, the way a pupil should give it. */
export function answerFormula({ kind, answer }: Challenge): string {
  if (kind === 'antiderivative') return `${answer} + C`;
  return kind === 'set' ? answer.replace(/^|(?<=, )/g, 'x = ') : answer;
}

/** The whole problem as one plain string. */
export function promptText(challenge: Challenge, language: Language): string {
  return linearPassage(promptPassage(challenge, language), { language, glyphs: 'unicode' });
}

/** The whole problem in words, for a screen reader. */
export function spokenPrompt(challenge: Challenge, language: Language): string {
  return spokenPassage(promptPassage(challenge, language), language);
}

/** The whole problem for a terminal. A lectern's staff is made smaller if `height` calls for it. */
export function promptLines({ bar, prompt }: Challenge, page: Page & { readonly height?: number }): string[] {
  const { language, height = Number.POSITIVE_INFINITY } = page;
  const question = typesetPassage(translate(challengeText, language, prompt), page);
  if (!bar) return prompt.math ? [...question, '', ...typesetPassage(`$$${prompt.math}$$`, page)] : question;
  const heading = typesetPassage(barHeading(bar, language), page);
  const legend = typesetPassage(barLegend(bar, language), page);
  const room = height - heading.length - legend.length - question.length;
  const staff = barStaff(bar, { ...page, height: Math.max(SHORTEST_STAFF, room) });
  const gap = (needed: number): string[] => (room - staff.length >= needed ? [''] : []);
  return [...heading, ...gap(2), ...staff, ...gap(3), ...legend, ...gap(1), ...question];
}

/** Lines under a label such as `2. `, which hangs to their left. */
export function hanging(label: string, lines: readonly string[]): string[] {
  return lines.map((line, at) => (at === 0 ? label + line : line && ' '.repeat(label.length) + line));
}

/** The numbered steps, and then the answer in a form that may be typed. */
export function solutionLines(challenge: Challenge, page: Page): string[] {
  const { language, width } = page;
  const steps = challenge.steps.flatMap((step, at) => {
    const label = `${at + 1}. `;
    return hanging(label, typesetPassage(passageOf(step, language), { ...page, width: width - label.length }));
  });
  return [...steps, ...typesetPassage(viewText[language].answer(`$${answerFormula(challenge)}$`), page)];
}
