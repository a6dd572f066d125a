import { challengePassages, type Page, promptText } from '../challenges/view';
import { jsonLine } from '../safe-text';
import { linearPassage } from '../typeset';
import type { Sheet } from './sheet';

export function jsonSheet({ challenges, seed }: Sheet, { language }: Page): string[] {
  const plain = (passage: string): string => linearPassage(passage, { language, glyphs: 'unicode' });
  return challenges.map((challenge) => {
    const { id, topic, kind, problem, answer, family } = challenge;
    const { hint, steps } = challengePassages(challenge, language);
    const prompt = promptText(challenge, language);
    return jsonLine({
      id,
      topic,
      kind,
      prompt,
      problem,
      answer,
      steps: steps.map(plain),
      hint: plain(hint),
      family,
      seed,
    });
  });
}
