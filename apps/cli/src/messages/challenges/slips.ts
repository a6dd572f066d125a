import { defineCatalog } from '../catalog';
import { derivativeSlips } from './slips/derivatives';
import { equationSlips } from './slips/equations';
import { fractionSlips } from './slips/fractions';
import { integralSlips } from './slips/integrals';
import { limitSlips } from './slips/limits';
import { matrixSlips } from './slips/matrices';
import { rhythmSlips } from './slips/rhythm';

/** The known mistakes: a short name for reports, and advice for the player. Logs hold the ids, so they never change. */
export const slipText = defineCatalog({
  en: {
    ...fractionSlips.en,
    ...rhythmSlips.en,
    ...equationSlips.en,
    ...matrixSlips.en,
    ...limitSlips.en,
    ...derivativeSlips.en,
    ...integralSlips.en,
  },
  es: {
    ...fractionSlips.es,
    ...rhythmSlips.es,
    ...equationSlips.es,
    ...matrixSlips.es,
    ...limitSlips.es,
    ...derivativeSlips.es,
    ...integralSlips.es,
  },
});

export type SlipId = keyof typeof slipText.en;
