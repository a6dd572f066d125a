import { defineCatalog } from '../../catalog';

export const equationSlips = defineCatalog({
  en: {
    'kept-sign': {
      name: 'Moved a term without changing its sign',
      advice: 'A term changes its sign when it goes to the other side.',
    },
    'did-not-divide': {
      name: 'Did not divide by the coefficient',
      advice: 'One step is left: divide by the number that multiplies x.',
    },
    'wrong-inverse': {
      name: 'Undid a product wrongly',
      advice: 'The number beside x multiplies it, so it is undone by dividing.',
    },
    'half-expanded': {
      name: 'Multiplied only the first term',
      advice: 'The number outside multiplies both terms in the brackets.',
    },
    'minus-before-bracket': {
      name: 'Minus sign before a fraction',
      advice: 'A minus sign before a fraction changes the sign of its whole numerator.',
    },
    'one-side-only': {
      name: 'Multiplied only one side',
      advice: 'Both sides must be multiplied, the term without a fraction too.',
    },
    'missed-root': { name: 'Missed a solution', advice: 'That is one solution, but this equation has two.' },
    'root-signs': {
      name: 'Signs of the solutions',
      advice: 'The signs are reversed. Put a solution back into the equation to check it.',
    },
    'no-square-root': {
      name: 'Did not take the square root',
      advice: 'That is the value of the square. Its square root is still to be taken.',
    },
    'formula-denominator': {
      name: 'Divided by 2, not by 2a',
      advice: 'The denominator of the quadratic formula is 2a, not just 2.',
    },
  },
  es: {
    'kept-sign': {
      name: 'Pasar un término sin cambiar su signo',
      advice: 'Un término cambia de signo al pasar al otro miembro.',
    },
    'did-not-divide': {
      name: 'No dividir entre el coeficiente',
      advice: 'Falta un paso: dividir entre el número que multiplica a x.',
    },
    'wrong-inverse': {
      name: 'Deshacer mal un producto',
      advice: 'El número que acompaña a x la multiplica, así que se deshace dividiendo.',
    },
    'half-expanded': {
      name: 'Multiplicar solo el primer término',
      advice: 'El número de fuera multiplica a los dos términos del paréntesis.',
    },
    'minus-before-bracket': {
      name: 'Signo menos ante una fracción',
      advice: 'Un menos delante de una fracción cambia el signo de todo su numerador.',
    },
    'one-side-only': {
      name: 'Multiplicar un solo miembro',
      advice: 'Hay que multiplicar los dos miembros, también el término sin fracción.',
    },
    'missed-root': { name: 'Dejarse una solución', advice: 'Esa es una solución, pero esta ecuación tiene dos.' },
    'root-signs': {
      name: 'Signos de las soluciones',
      advice: 'Los signos están al revés. Sustituye una solución en la ecuación para comprobarla.',
    },
    'no-square-root': {
      name: 'No sacar la raíz cuadrada',
      advice: 'Ese es el valor del cuadrado. Falta sacar la raíz cuadrada.',
    },
    'formula-denominator': {
      name: 'Dividir entre 2 y no entre 2a',
      advice: 'El denominador de la fórmula general es 2a, no solo 2.',
    },
  },
});
