import { builtInWorks } from '../challenges/works';
import { columns } from '../formats/layout';
import { workFacts, workJson } from '../formats/work-facts';
import { cutFragments } from '../game/fragments';
import { playText } from '../messages/play';
import type { DefineCommand } from './context';
import { addExamples, jsonOption } from './options';

export const define: DefineCommand = (command, context) => {
  addExamples(command.addOption(jsonOption(context)), context, ['laberinto works', 'laberinto works --json']);
  command.action(({ json }: { json?: true }) => {
    const works = builtInWorks().map((work) => ({ work, fragments: cutFragments(work.score, 'full').length }));
    if (json) {
      for (const { work, fragments } of works) context.printJson({ ...workJson(work), fragments });
      return;
    }
    const rows = works.flatMap(({ work, fragments }) => {
      const { title, composer, meter, key, clef, instrument, tempo } = workFacts(work, context.language);
      return [
        [work.id, `${title}, ${composer}`],
        ['', [meter, key, clef, instrument].join(', ')],
        ['', `${tempo}, ${playText[context.language].fragments(fragments)}`],
      ];
    });
    context.print(columns(rows));
  });
};
