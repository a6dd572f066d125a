import type { EventOf, GameEvent } from '../../game/events';
import { inEveryLanguage } from '../../messages/catalog';
import { slipText } from '../../messages/challenges/slips';
import { answerFormula, challengePassages, promptText } from '../challenges/view';
import type { HistoryEntry } from '../stored/history';
import { linearFormula, linearPassage } from '../typeset';

type MissedText = Extract<HistoryEntry, { type: 'wrong' }>['text'];

function missedText({ challenge, slip }: EventOf<'wrong'>): MissedText {
  return inEveryLanguage((language) => {
    const style = { language, glyphs: 'unicode' } as const;
    return {
      prompt: promptText(challenge, language),
      answer: linearFormula(answerFormula(challenge), style),
      steps: challengePassages(challenge, language).steps.map((step) => linearPassage(step, style)),
      slip: slip && slipText[language][slip].name,
    };
  });
}

/** What a teacher's report needs to know of an event, if anything. */
export function historyEntry(event: GameEvent, at: string): HistoryEntry | undefined {
  if (!('challenge' in event)) return undefined;
  const about = { at, topic: event.challenge.topic, challenge: event.challenge.id };
  switch (event.type) {
    case 'hint':
      return event.spent ? { type: 'hint', ...about } : undefined;
    case 'correct':
      return { type: 'correct', ...about, typed: event.typed };
    case 'wrong':
      return { type: 'wrong', ...about, typed: event.typed, slip: event.slip, text: missedText(event) };
    case 'challenge':
      return undefined;
  }
}
