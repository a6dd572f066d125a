import { defineCatalog } from '../../catalog';

export const limitSlips = defineCatalog({
  en: {
    'negative-squared': {
      name: 'Squaring a negative number',
      advice: 'The square of a negative number is positive. Put it in brackets when you substitute.',
    },
    'zero-over-zero': {
      name: 'Stopped at 0/0',
      advice: '0/0 is no answer: it only says that the expression must be rewritten first.',
    },
    'infinity-over-infinity': {
      name: 'Stopped at infinity over infinity',
      advice: 'Both parts grow without bound, so what matters is how fast. Compare their leading terms.',
    },
    'constant-terms': {
      name: 'Compared the constant terms',
      advice: 'When x is huge the constants hardly count. The highest powers decide.',
    },
    'ignored-degrees': {
      name: 'Ignored the degrees',
      advice: 'The ratio of the leading coefficients is the limit only when the degrees are equal.',
    },
    'sign-of-infinity': {
      name: 'Sign of infinity',
      advice: 'It does grow without bound, but with the other sign. Check the signs above and below.',
    },
    'divided-by-zero': {
      name: 'Took division by almost 0 for 0',
      advice: 'Dividing by a tiny number gives a huge result, not a tiny one.',
    },
    'wrong-side': { name: 'Approached from the wrong side', advice: 'That is the limit from the other side.' },
    'one-side-of-limit': {
      name: 'Looked at one side only',
      advice: 'That is the limit from one side. It must be the same from both.',
    },
    'one-to-infinity': {
      name: 'Took 1 to the infinity for 1',
      advice: 'The base only nears 1, and the growing exponent magnifies the difference.',
    },
    'endless-sum': {
      name: 'Took an endless sum for infinite',
      advice: 'Endlessly many additions can have a finite total, if they shrink fast enough.',
    },
    'one-dot-only': {
      name: 'Counted a single dot',
      advice: 'That is the length with one dot. Each further dot adds a little more.',
    },
  },
  es: {
    'negative-squared': {
      name: 'Cuadrado de un número negativo',
      advice: 'El cuadrado de un número negativo es positivo. Ponlo entre paréntesis al sustituir.',
    },
    'zero-over-zero': {
      name: 'Quedarse en 0/0',
      advice: '0/0 no es un resultado: solo avisa de que antes hay que transformar la expresión.',
    },
    'infinity-over-infinity': {
      name: 'Quedarse en infinito entre infinito',
      advice: 'Las dos partes crecen sin tope, y lo que importa es a qué ritmo. Compara sus términos principales.',
    },
    'constant-terms': {
      name: 'Comparar los términos independientes',
      advice: 'Cuando x es enorme, las constantes apenas cuentan. Deciden las potencias mayores.',
    },
    'ignored-degrees': {
      name: 'No mirar los grados',
      advice: 'El cociente de los coeficientes principales solo es el límite si los grados son iguales.',
    },
    'sign-of-infinity': {
      name: 'Signo del infinito',
      advice: 'Sí crece sin tope, pero con el otro signo. Revisa los signos de arriba y de abajo.',
    },
    'divided-by-zero': {
      name: 'Creer que dividir entre casi 0 da 0',
      advice: 'Dividir entre un número diminuto da un resultado enorme, no diminuto.',
    },
    'wrong-side': { name: 'Acercarse por el lado contrario', advice: 'Ese es el límite por el otro lado.' },
    'one-side-of-limit': {
      name: 'Mirar un solo lado',
      advice: 'Ese es el límite por un lado. Tiene que ser el mismo por los dos.',
    },
    'one-to-infinity': {
      name: 'Creer que 1 elevado a infinito es 1',
      advice: 'La base solo se acerca a 1, y el exponente, al crecer, amplifica la diferencia.',
    },
    'endless-sum': {
      name: 'Creer infinita una suma sin fin',
      advice: 'Infinitos sumandos pueden dar un total finito, si menguan lo bastante deprisa.',
    },
    'one-dot-only': {
      name: 'Contar un solo puntillo',
      advice: 'Esa es la duración con un puntillo. Cada puntillo más añade otro poco.',
    },
  },
});
