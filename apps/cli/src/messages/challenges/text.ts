import { defineCatalog } from '../catalog';
import { derivativeText } from './derivatives';
import { equationText } from './equations';
import { fractionText } from './fractions';
import { integralText } from './integrals';
import { limitText } from './limits';
import { matrixText } from './matrices';
import { rhythmText } from './rhythm';

/** Every prompt, hint and step, as passages. A topic may use the sentences of another. */
export const challengeText = defineCatalog({
  en: {
    ...rhythmText.en,
    ...fractionText.en,
    ...equationText.en,
    ...matrixText.en,
    ...limitText.en,
    ...derivativeText.en,
    ...integralText.en,
  },
  es: {
    ...rhythmText.es,
    ...fractionText.es,
    ...equationText.es,
    ...matrixText.es,
    ...limitText.es,
    ...derivativeText.es,
    ...integralText.es,
  },
});
