import { type Command, Option } from 'commander';
import { parseBarRange, type Selection } from '../../formats/score/selection';
import { scoreText } from '../../messages/score';
import type { Context } from '../context';

/** Adds `--tune`, `--part` and `--bars`, whose values make a `Selection`. */
export function addSelectionOptions(command: Command, { language }: Context): Command {
  const text = scoreText[language];
  return command
    .option('--tune <n>', text.tuneOption)
    .option('--part <n>', text.partOption)
    .addOption(new Option('--bars <a-b>', text.barsOption).argParser(parseBarRange));
}

export function selectionArguments({ tune, part, bars }: Selection): string[] {
  const values = {
    '--tune': tune,
    '--part': part,
    '--bars': bars && `${bars.first}-${Number.isFinite(bars.last) ? bars.last : ''}`,
  };
  return Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
}
