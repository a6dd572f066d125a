import { countRestored } from '../../game/state';
import type { Language } from '../../messages/catalog';
import { oneLine } from '../safe-text';
import type { Save } from '../stored/save';

/** "Ode to Joy, 4/10". */
export function saveSummary({ work, state }: Save, language: Language): string {
  return `${oneLine(work.title[language])}, ${countRestored(state)}/${state.progress.length}`;
}
