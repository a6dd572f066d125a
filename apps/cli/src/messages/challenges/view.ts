import type { FigureNameOptions, Written } from '@laberinto/music-theory/time';
import { defineCatalog } from '../catalog';
import { english, spanish } from './figures';

/** The words around a challenge: its bar, and its answer. */
export const viewText = defineCatalog({
  en: {
    bar: (number?: number) => (number === undefined ? 'An invented bar' : `Bar ${number}`),
    meter: (meter: string, capacity: string) => `, in ${meter}: a full bar lasts $${capacity}$`,
    unit: 'The unit is the whole note.',
    figure: (value: Written, options: FigureNameOptions) => english(value, options),
    values: (values: string) => `Values: ${values}.`,
    holds: (runs: string) => `It holds, in order: ${runs}.`,
    each: (length: string) => `${length} each`,
    gap: 'a gap',
    answer: (answer: string) => `Answer: ${answer}`,
    // For when the usual example happens to be the answer.
    spareExamples: {
      number: 'Type an exact number, such as 35, -4/9 or 1.7.',
      figure: 'Type a fraction, such as 9/32, or the name of a figure.',
      limit: 'Type a number such as 4/9, or inf, -inf or "does not exist".',
    },
  },
  es: {
    bar: (number) => (number === undefined ? 'Compás inventado' : `Compás ${number}`),
    meter: (meter, capacity) => `, en ${meter}: lleno dura $${capacity}$`,
    unit: 'La unidad es la redonda.',
    figure: (value, options) => spanish(value, options),
    values: (values) => `Valores: ${values}.`,
    holds: (runs) => `Tiene, por orden: ${runs}.`,
    each: (length) => `de ${length}`,
    gap: 'un hueco',
    answer: (answer) => `Respuesta: ${answer}`,
    spareExamples: {
      number: 'Escribe un número exacto, como 35, -4/9 o 1,7.',
      figure: 'Escribe una fracción, como 9/32, o el nombre de una figura.',
      limit: 'Escribe un número como 4/9, o bien inf, -inf o «no existe».',
    },
  },
});
