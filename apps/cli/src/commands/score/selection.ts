import { type Command, Option } from 'commander';
import { parseBarRange } from '../../formats/score-selection';
import { scoreText } from '../../messages/score';
import type { Context } from '../context';

/** Adds `--tune`, `--part` and `--bars`, whose values make a `Selection`. */
export function addSelectionOptions(command: Command, { language }: Context): Command {
  const text = scoreText[language];
  return command
    .option('--tune <N>', text.tuneOption)
    .option('--part <N>', text.partOption)
    .addOption(new Option('--bars <A-B>', text.barsOption).argParser(parseBarRange));
}
