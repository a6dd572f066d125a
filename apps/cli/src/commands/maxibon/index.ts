import type { DefineCommand } from '../context';
import { addExamples } from '../options';
import { definePlan, PLAN_EXAMPLE } from './plan';
import { defineRun } from './run';

export const define: DefineCommand = (command, context) => {
  defineRun(command.command('run'), context);
  definePlan(command.command('plan'), context);
  addExamples(command, context, ['laberinto maxibon run visits.csv', PLAN_EXAMPLE]);
};
