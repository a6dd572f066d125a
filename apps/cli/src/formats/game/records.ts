import { TOPICS, type Topic } from '../../challenges/topics';
import type { Language } from '../../messages/catalog';
import { eventText } from '../../messages/game/events';
import { resultText } from '../../messages/game/results';
import { topicNames } from '../../messages/topics';
import { formatClock, formatDay } from '../clock';
import { groupBy } from '../group';
import { columns, shorten } from '../layout';
import { oneLine } from '../safe-text';
import type { GameRecord } from '../stored/record';

/** The games of one work and top topic, the best first. */
export type Board = readonly [GameRecord, ...GameRecord[]];

function topTopic({ topics }: GameRecord): Topic {
  return topics.at(-1) ?? 'rhythm';
}

/** Works from files share an id, so the title tells them apart. */
const boardKey = (record: GameRecord): string =>
  JSON.stringify([record.work.id, record.work.title.en, TOPICS.indexOf(topTopic(record))]);

export function boards(records: readonly GameRecord[]): Board[] {
  const ranked = records.toSorted(
    (a, b) => b.score - a.score || a.seconds - b.seconds || Date.parse(a.finishedAt) - Date.parse(b.finishedAt),
  );
  return groupBy(ranked, boardKey).sort(([a], [b]) => (boardKey(a) < boardKey(b) ? -1 : 1));
}

/** The board on which a game stands, whether or not it could be stored. */
export function boardOf(game: GameRecord, stored: readonly GameRecord[]): Board {
  const rivals = stored.filter((record) => record.id !== game.id && boardKey(record) === boardKey(game));
  return boards([game, ...rivals])[0] ?? [game];
}

export function boardTitle([best]: Board, language: Language): string {
  return resultText[language].bestGames(oneLine(best.work.title[language]), topicNames[language][topTopic(best)]);
}

/** A heading and then a line for each game. */
export function boardLines(board: readonly GameRecord[], language: Language): string[] {
  const [{ headings, outcomes }, { status }] = [resultText[language], eventText[language]];
  const heading = ['', headings.player, status.score, status.time, headings.result, headings.date, headings.seed];
  const rows = board.map((game, index) => [
    `${index + 1}.`,
    shorten(oneLine(game.name), 16),
    String(game.score),
    formatClock(game.seconds),
    `${outcomes[game.outcome]} ${game.fragments.done}/${game.fragments.total}`,
    formatDay(game.finishedAt),
    shorten(oneLine(game.seed), 10),
  ]);
  return columns([heading, ...rows], ['right', 'left', 'right', 'right']);
}

export function recordJson(game: GameRecord, rank: number, language: Language): object {
  return { rank, ...game, work: game.work.id, title: game.work.title[language], topTopic: topTopic(game) };
}
