import type { DefineCommand } from '../context';
import { addExamples } from '../options';
import { defineExample } from './example';
import { defineRun } from './run';

export const define: DefineCommand = (command, context) => {
  defineRun(command.command('run'), context);
  defineExample(command.command('example'), context);
  addExamples(command, context, ['laberinto ninja example > konoha.yaml', 'laberinto ninja run konoha.yaml']);
};
