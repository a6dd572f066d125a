import { fold } from '../formats/fold';
import { boardLines, boards, boardTitle, recordJson } from '../formats/game/records';
import { groupBy } from '../formats/group';
import { classroomText } from '../messages/classroom';
import { resultText } from '../messages/game/results';
import { RECORDS } from '../screens/archive';
import { readClassFolders } from './class-folders';
import type { Context, DefineCommand } from './context';
import { addExamples, jsonOption, wholeOption } from './options';

interface RecordsOptions {
  readonly work?: string;
  readonly top: number;
  readonly json?: true;
}

function showRecords(folders: readonly string[], { work, top, json }: RecordsOptions, context: Context): void {
  const { language } = context;
  // A folder that was collected twice holds the same games twice.
  const records = groupBy(readClassFolders(context, folders, RECORDS), ({ id }) => id)
    .map(([{ folder: _, ...record }]) => record)
    .filter((record) => work === undefined || record.work.id === fold(work));
  if (records.length === 0) context.tell(resultText[language].noRecords);
  for (const [index, board] of boards(records).entries()) {
    const best = board.slice(0, top);
    if (json) for (const [place, game] of best.entries()) context.printJson(recordJson(game, place + 1, language));
    else context.print([...(index > 0 ? [''] : []), boardTitle(board, language), ...boardLines(best, language)]);
  }
}

export const define: DefineCommand = (command, context) => {
  const text = classroomText[context.language];
  addExamples(command, context, ['laberinto records', 'laberinto records --work fur-elise --top 10'])
    .argument('[folders...]', text.folders)
    .option('--work <id>', text.work)
    .addOption(wholeOption('--top <n>', text.top, 1, 10_000).default(5))
    .addOption(jsonOption(context))
    .action((folders: string[], options: RecordsOptions) => showRecords(folders, options, context));
};
