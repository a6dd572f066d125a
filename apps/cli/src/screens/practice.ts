import { heightAfter, type Round, streaksOf } from '../challenges/adaptation';
import type { Challenge } from '../challenges/challenge';
import { markAnswer, previewAnswer } from '../challenges/mark';
import { createSupply, type Syllabus } from '../challenges/supply';
import { practiceSummary, standingOf } from '../formats/challenges/practice-summary';
import { challengePassages, type Page, promptLines, solutionLines } from '../formats/challenges/view';
import { fold } from '../formats/fold';
import { wrap } from '../formats/layout';
import { oneLine } from '../formats/safe-text';
import { linearFormula, typesetPassage } from '../formats/typeset';
import { answerText } from '../messages/answers';
import { translate } from '../messages/catalog';
import { PRACTICE_WORDS, practiceText } from '../messages/challenges/practice';
import { slipText } from '../messages/challenges/slips';

/** Where practice writes, and reads. */
export interface Desk {
  readonly page: Page;
  print(lines: readonly string[]): void;
  /** The next line that is typed, or nothing at the end of input. */
  read(): Promise<string | undefined>;
}

function say({ page, print }: Desk, ...sentences: readonly string[]): void {
  print(sentences.flatMap((sentence) => wrap(sentence, page.width)));
}

function isWord(typed: string, word: keyof typeof PRACTICE_WORDS): boolean {
  return PRACTICE_WORDS[word].some((each) => each === fold(typed));
}

/** Says how the line was read, and what is wrong with it or should be remembered. Gives nothing if it is invalid. */
function mark(desk: Desk, challenge: Challenge, typed: string): Pick<Round, 'result' | 'slip'> | undefined {
  const { language } = desk.page;
  const [reading, marking] = [previewAnswer(challenge, typed), markAnswer(challenge, typed)];
  if ('formula' in reading) say(desk, practiceText[language].readAs(linearFormula(reading.formula, desk.page)));
  const remark = marking.verdict === 'invalid' ? marking.reason : marking.verdict === 'correct' && marking.reminder;
  if (remark) say(desk, translate(answerText, language, remark));
  if (marking.verdict === 'invalid') return undefined;
  return { result: marking.verdict === 'correct' ? 'right' : 'wrong', slip: marking.slip };
}

/** Reads lines until the problem is answered or skipped. Gives nothing if the player leaves. */
async function playRound(desk: Desk, challenge: Challenge): Promise<Round | undefined> {
  const { page } = desk;
  const [text, { hint, example }] = [practiceText[page.language], challengePassages(challenge, page.language)];
  desk.print([...promptLines(challenge, page), '', ...typesetPassage(example, page)]);
  for (let hinted = false; ; ) {
    const typed = await desk.read();
    if (typed === undefined || isWord(typed, 'quit')) return undefined;
    if (isWord(typed, 'skip')) return { challenge, result: 'skipped', hinted };
    if (isWord(typed, 'help')) say(desk, text.help);
    else if (isWord(typed, 'hint')) {
      hinted = true;
      desk.print(typesetPassage(text.hint(hint), page));
    } else {
      const marked = mark(desk, challenge, typed);
      if (marked) return { challenge, hinted, ...marked };
    }
  }
}

function tellResult(desk: Desk, { challenge, result, slip }: Round, streak: number): void {
  const { language } = desk.page;
  const text = practiceText[language];
  if (result === 'right') {
    say(desk, streak > 1 ? text.streak(streak) : text.right);
    return;
  }
  if (result === 'wrong') say(desk, slip ? `${text.wrong} ${slipText[language][slip].advice}` : text.wrong);
  desk.print([text.solution, ...solutionLines(challenge, desk.page)]);
}

/** Sets problems until `count` are done or the player leaves, and then sums up. */
export async function practise(desk: Desk, syllabus: Syllabus, count = Number.POSITIVE_INFINITY): Promise<void> {
  const { language } = desk.page;
  const [text, supply] = [practiceText[language], createSupply(syllabus)];
  const rounds: Round[] = [];
  say(desk, text.welcome, text.help);
  while (rounds.length < count) {
    const challenge = supply(heightAfter(rounds, syllabus.ladder));
    say(desk, '', challenge ? text.heading(rounds.length + 1, ...standingOf(challenge, language)) : text.ranOut);
    const round = challenge && (await playRound(desk, challenge));
    if (!round) break;
    rounds.push(round);
    tellResult(desk, round, streaksOf(rounds).at(-1) ?? 0);
  }
  desk.print(['', text.summary, ...practiceSummary(rounds, language), text.seed(oneLine(syllabus.seed))]);
}
