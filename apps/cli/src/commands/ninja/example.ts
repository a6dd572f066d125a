import { exampleCampaign } from '../../formats/ninja/example';
import { ninjaText } from '../../messages/ninja';
import type { DefineCommand } from '../context';
import { addExamples } from '../options';

export const defineExample: DefineCommand = (command, context) => {
  command
    .description(ninjaText[context.language].example)
    .action(() => context.print(exampleCampaign(context.language)));
  addExamples(command, context, ['laberinto ninja example > konoha.yaml']);
};
