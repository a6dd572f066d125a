import { defineCatalog } from '../../catalog';

export const integralSlips = defineCatalog({
  en: {
    differentiated: {
      name: 'Differentiated instead of integrating',
      advice: 'You differentiated. Integrating raises the exponents.',
    },
    'did-not-divide-power': {
      name: 'Did not divide by the exponent',
      advice: 'After raising the exponent, divide by the new one.',
    },
    'divided-by-old-exponent': {
      name: 'Divided by the old exponent',
      advice: 'Divide by the new exponent, not by the old one.',
    },
    'constant-not-integrated': {
      name: 'Dropped the constant term',
      advice: 'A constant term does not vanish in an integral: it gains an x.',
    },
    'upper-limit-only': {
      name: 'Used only the upper limit',
      advice: 'The value at the lower limit must still be subtracted.',
    },
    'swapped-limits': { name: 'Swapped the limits', advice: 'The order is upper limit minus lower limit.' },
    'did-not-integrate': {
      name: 'Did not integrate',
      advice: 'The limits go into an antiderivative, not into the function itself.',
    },
    'steady-tempo': {
      name: 'Took the tempo as steady',
      advice: 'The tempo keeps changing, so one tempo times the minutes will not do. Integrate it.',
    },
    'forgot-inner-factor': {
      name: 'Did not allow for the inner derivative',
      advice: 'Differentiate your answer: the chain rule brings out a factor that you must divide by.',
    },
    'parts-sign': {
      name: 'Sign in integration by parts',
      advice: 'Check the sign of the second term: the integral that is left is subtracted.',
    },
    'parts-unfinished': {
      name: 'Left integration by parts unfinished',
      advice: 'That is only the first term. The integral that is left must still be subtracted.',
    },
    'product-of-integrals': {
      name: 'Multiplied the integrals',
      advice: 'The integral of a product is not the product of the integrals. Integrate by parts.',
    },
  },
  es: {
    differentiated: {
      name: 'Derivar en vez de integrar',
      advice: 'Has derivado. Al integrar, los exponentes aumentan.',
    },
    'did-not-divide-power': {
      name: 'No dividir entre el exponente',
      advice: 'Después de aumentar el exponente, divide entre el nuevo.',
    },
    'divided-by-old-exponent': {
      name: 'Dividir entre el exponente inicial',
      advice: 'Divide entre el nuevo exponente, no entre el inicial.',
    },
    'constant-not-integrated': {
      name: 'Perder el término constante',
      advice: 'Un término constante no desaparece al integrar: gana una x.',
    },
    'upper-limit-only': {
      name: 'Usar solo el límite superior',
      advice: 'Falta restar el valor en el límite inferior.',
    },
    'swapped-limits': {
      name: 'Intercambiar los límites',
      advice: 'El orden es límite superior menos límite inferior.',
    },
    'did-not-integrate': {
      name: 'No integrar',
      advice: 'Los límites se sustituyen en una primitiva, no en la propia función.',
    },
    'steady-tempo': {
      name: 'Suponer constante el tempo',
      advice: 'El tempo no deja de cambiar, así que no vale multiplicar un tempo por los minutos. Intégralo.',
    },
    'forgot-inner-factor': {
      name: 'No compensar la derivada interior',
      advice: 'Deriva tu respuesta: la regla de la cadena saca un factor entre el que hay que dividir.',
    },
    'parts-sign': {
      name: 'Signo al integrar por partes',
      advice: 'Revisa el signo del segundo término: la integral que queda se resta.',
    },
    'parts-unfinished': {
      name: 'Dejar a medias la integración por partes',
      advice: 'Eso es solo el primer término. Falta restar la integral que queda.',
    },
    'product-of-integrals': {
      name: 'Multiplicar las integrales',
      advice: 'La integral de un producto no es el producto de las integrales. Integra por partes.',
    },
  },
});
