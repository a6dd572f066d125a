import { defineCatalog } from '../../catalog';

export const derivativeSlips = defineCatalog({
  en: {
    'kept-exponent': {
      name: 'Did not lower the exponent',
      advice: 'After it comes down as a factor, the exponent drops by one.',
    },
    'forgot-exponent-factor': {
      name: 'Did not multiply by the exponent',
      advice: 'The old exponent must also come down as a factor.',
    },
    'negative-exponent': {
      name: 'Negative exponent',
      advice: 'The exponent is negative: it comes down with its sign, and subtracting 1 takes it further from 0.',
    },
    'kept-constant': { name: 'Kept the constant', advice: 'A constant term does not change, so its derivative is 0.' },
    integrated: {
      name: 'Integrated instead of differentiating',
      advice: 'You integrated. Differentiating lowers the exponents.',
    },
    'trigonometric-sign': {
      name: 'Sign of sine or cosine',
      advice: 'Check the sign: sine differentiates to cosine, and cosine to minus sine.',
    },
    'product-of-derivatives': {
      name: 'Multiplied the derivatives',
      advice: 'The derivative of a product is not the product of the derivatives. It has two terms.',
    },
    'quotient-of-derivatives': {
      name: 'Divided the derivatives',
      advice: 'The derivative of a quotient is not the quotient of the derivatives.',
    },
    'quotient-rule-order': {
      name: 'Order in the quotient rule',
      advice: 'The subtraction is the wrong way round. It starts with the derivative of the numerator.',
    },
    'quotient-rule-plus': {
      name: 'Added in the quotient rule',
      advice: 'In the quotient rule the two products are subtracted, not added.',
    },
    'forgot-chain-rule': {
      name: 'Forgot the chain rule',
      advice: 'You forgot the chain rule: multiply by the derivative of the inside too.',
    },
  },
  es: {
    'kept-exponent': {
      name: 'No rebajar el exponente',
      advice: 'Después de bajar multiplicando, el exponente disminuye en uno.',
    },
    'forgot-exponent-factor': {
      name: 'No multiplicar por el exponente',
      advice: 'El exponente inicial también tiene que bajar multiplicando.',
    },
    'negative-exponent': {
      name: 'Exponente negativo',
      advice: 'El exponente es negativo: baja con su signo y, al restarle 1, se aleja más de 0.',
    },
    'kept-constant': {
      name: 'Conservar la constante',
      advice: 'Un término constante no varía, así que su derivada es 0.',
    },
    integrated: { name: 'Integrar en vez de derivar', advice: 'Has integrado. Al derivar, los exponentes disminuyen.' },
    'trigonometric-sign': {
      name: 'Signo del seno o del coseno',
      advice: 'Revisa el signo: la derivada del seno es el coseno, y la del coseno, menos el seno.',
    },
    'product-of-derivatives': {
      name: 'Multiplicar las derivadas',
      advice: 'La derivada de un producto no es el producto de las derivadas. Tiene dos sumandos.',
    },
    'quotient-of-derivatives': {
      name: 'Dividir las derivadas',
      advice: 'La derivada de un cociente no es el cociente de las derivadas.',
    },
    'quotient-rule-order': {
      name: 'Orden en la regla del cociente',
      advice: 'La resta está al revés. Empieza por la derivada del numerador.',
    },
    'quotient-rule-plus': {
      name: 'Sumar en la regla del cociente',
      advice: 'En la regla del cociente, los dos productos se restan, no se suman.',
    },
    'forgot-chain-rule': {
      name: 'Olvidar la regla de la cadena',
      advice: 'Has olvidado la regla de la cadena: multiplica también por la derivada de lo de dentro.',
    },
  },
});
