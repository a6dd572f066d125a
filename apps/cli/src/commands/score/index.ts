import type { DefineCommand } from '../context';
import { addExamples } from '../options';
import { defineCheck } from './check';
import { defineNotes } from './notes';

export const define: DefineCommand = (command, context) => {
  defineNotes(command.command('notes'), context);
  defineCheck(command.command('check'), context);
  addExamples(command, context, ['laberinto score notes fur-elise', 'laberinto score check reels.abc']);
};
