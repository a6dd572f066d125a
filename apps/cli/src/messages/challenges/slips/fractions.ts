import { defineCatalog } from '../../catalog';

export const fractionSlips = defineCatalog({
  en: {
    'added-denominators': {
      name: 'Added the denominators',
      advice:
        'You added the denominators. They name the size of the parts: make them equal, and add only the numerators.',
    },
    'subtracted-denominators': {
      name: 'Subtracted the denominators',
      advice: 'You subtracted the denominators. Make them equal, and subtract only the numerators.',
    },
    'unscaled-numerators': {
      name: 'Changed only the denominators',
      advice: 'When you multiply a denominator, its numerator must be multiplied by the same number.',
    },
    'one-part-only': {
      name: 'Took only one part',
      advice: 'That is just one of the equal parts. The numerator says how many to take.',
    },
    'upside-down': {
      name: 'Divided the wrong way round',
      advice: 'Your division is upside down. Check what is divided by what.',
    },
    'cross-multiplied': {
      name: 'Cross-multiplied a product',
      advice: 'Multiplying crosswise divides. In a product, go straight along the top and the bottom.',
    },
    'did-not-invert': {
      name: 'Multiplied instead of dividing',
      advice: 'You multiplied. To divide, turn the second fraction upside down first.',
    },
    'mixed-as-product': {
      name: 'Read a mixed number as a product',
      advice: 'In a mixed number the fraction is added to the whole number, not multiplied by it.',
    },
    'order-of-operations': {
      name: 'Order of operations',
      advice: 'Brackets come first, then products and quotients, and sums and differences last.',
    },
    'doubled-for-squared': {
      name: 'Doubled instead of squaring',
      advice: 'Squaring is multiplying a number by itself, not by two.',
    },
  },
  es: {
    'added-denominators': {
      name: 'Sumar los denominadores',
      advice: 'Has sumado los denominadores. Indican el tamaño de las partes: iguálalos y suma solo los numeradores.',
    },
    'subtracted-denominators': {
      name: 'Restar los denominadores',
      advice: 'Has restado los denominadores. Iguálalos y resta solo los numeradores.',
    },
    'unscaled-numerators': {
      name: 'Cambiar solo los denominadores',
      advice: 'Si multiplicas un denominador, hay que multiplicar su numerador por el mismo número.',
    },
    'one-part-only': {
      name: 'Tomar una sola parte',
      advice: 'Eso es solo una de las partes iguales. El numerador dice cuántas hay que tomar.',
    },
    'upside-down': {
      name: 'Dividir al revés',
      advice: 'Tu división está al revés. Comprueba qué se divide entre qué.',
    },
    'cross-multiplied': {
      name: 'Multiplicar en cruz un producto',
      advice: 'En cruz se divide. En un producto se multiplica en línea, arriba y abajo.',
    },
    'did-not-invert': {
      name: 'Multiplicar en vez de dividir',
      advice: 'Has multiplicado. Para dividir, invierte antes la segunda fracción.',
    },
    'mixed-as-product': {
      name: 'Leer un número mixto como producto',
      advice: 'En un número mixto, la fracción se suma al entero, no lo multiplica.',
    },
    'order-of-operations': {
      name: 'Jerarquía de las operaciones',
      advice: 'Primero van los paréntesis, luego los productos y cocientes, y al final las sumas y restas.',
    },
    'doubled-for-squared': {
      name: 'Duplicar en vez de elevar al cuadrado',
      advice: 'Elevar al cuadrado es multiplicar un número por sí mismo, no por dos.',
    },
  },
});
