import type { Written } from '@laberinto/music-theory/time';
import { defineCatalog } from '../catalog';
import { english, lengthOf, PLURAL, spanish } from './figures';

const INTERVALS = {
  minorThird: { en: 'minor third', es: 'tercera menor' },
  majorThird: { en: 'major third', es: 'tercera mayor' },
  fourth: { en: 'fourth', es: 'cuarta' },
  fifth: { en: 'fifth', es: 'quinta' },
  minorSixth: { en: 'minor sixth', es: 'sexta menor' },
  majorSixth: { en: 'major sixth', es: 'sexta mayor' },
};

interface TwoIntervals {
  first: keyof typeof INTERVALS;
  second: keyof typeof INTERVALS;
  rising: boolean;
  up: string;
  next: string;
}

export const fractionText = defineCatalog({
  en: {
    workOut: 'Work out:',
    workOutMixed: 'Work out, with these mixed numbers:',
    fractionOf: ({ share, whole }: { share: string; whole: number }) => `What is $${share}$ of ${whole}?`,
    phraseLength: ({ long, longs, short, shorts }: { long: Written; longs: number; short: Written; shorts: number }) =>
      `A phrase has ${longs} ${english(long, PLURAL)}, of ${lengthOf(long)} each, and ${shorts} ${english(short, PLURAL)}, of ${lengthOf(short)} each. A whole note lasts 1. How long does the phrase last?`,
    intervals: ({ first, second, rising, up, next }: TwoIntervals) =>
      `Going up a ${INTERVALS[first].en} multiplies a note's frequency by $${up}$. Going ${rising ? 'up' : 'down'} a ${INTERVALS[second].en} ${rising ? 'multiplies' : 'divides'} it by $${next}$. A melody does one and then the other. By what is the frequency multiplied in all?`,
    compoundMeter: ({ meter, figure, count }: { meter: string; figure: Written; count: number }) =>
      `In the compound meter ${meter}, one beat is a dotted quarter note, which lasts $3/8$. How many beats do ${count} ${english(figure, PLURAL)}, of ${lengthOf(figure)} each, last together?`,

    hintSameDenominator: 'The parts are the same size, so the denominator stays. Work with the numerators only.',
    hintCommonDenominator: 'Find a number that both denominators divide, and write both fractions over it first.',
    hintFractionOf: 'The denominator says into how many equal parts to divide. The numerator says how many to take.',
    hintPhrase: 'Multiply each value by how many there are. Then add, over a common denominator.',
    hintProduct: 'A product needs no common denominator: multiply along the top, and along the bottom.',
    hintQuotient: 'Dividing by a fraction is multiplying by that fraction turned upside down.',
    hintMixed: 'A mixed number is a whole number plus a fraction. Turn each into a single fraction first.',
    hintOrder: 'Multiplication comes before addition and subtraction, wherever it stands.',
    hintBrackets: 'Work out the brackets first. To divide, multiply by the last fraction turned upside down.',
    hintStacked: 'Work out the top and the bottom apart, the power first. The long bar then means divide.',

    commonDenominator: ({ first, second, denominator }: { first: number; second: number; denominator: number }) =>
      `The lowest common multiple of ${first} and ${second} is ${denominator}. Write both fractions over it:`,
    combineNumerators: ({ adding }: { adding: boolean }) =>
      `${adding ? 'Add' : 'Subtract'} the numerators, and keep the denominator:`,
    combineFractions: ({ adding }: { adding: boolean }) => `${adding ? 'Add' : 'Subtract'}, over a common denominator:`,
    simplify: ({ factor }: { factor: number }) => `Simplify, dividing the top and the bottom by ${factor}:`,
    findOnePart: ({ whole, denominator }: { whole: number; denominator: number }) =>
      `Divide ${whole} into ${denominator} equal parts:`,
    takeParts: ({ numerator }: { numerator: number }) => `Take ${numerator} of those parts:`,
    multiplyAcross: 'Multiply numerator by numerator, and denominator by denominator:',
    useReciprocal: 'To divide, multiply by the second fraction turned upside down:',
    toImproper: 'Turn each mixed number into a single fraction:',
    multiplyFirst: 'The multiplication comes first:',
    bracketsFirst: 'The brackets come first:',
    workNumerator: 'Work out the top, starting with the power:',
    workDenominator: 'Work out the bottom:',
    eachFigure: 'Find how long each kind of figure lasts in all:',
    findLength: 'Find how long the notes last in all:',
    intervalFound: ({ ratio, higher }: { ratio: string; higher: boolean }) =>
      `$${ratio}$ is ${higher ? 'more' : 'less'} than 1, so the melody ends ${higher ? 'higher' : 'lower'} than it began.`,
  },
  es: {
    workOut: 'Calcula:',
    workOutMixed: 'Calcula, con estos números mixtos:',
    fractionOf: ({ share, whole }) => `¿Cuánto es $${share}$ de ${whole}?`,
    phraseLength: ({ long, longs, short, shorts }) =>
      `Una frase musical tiene ${longs} ${spanish(long, PLURAL)}, de ${lengthOf(long)} cada una, y ${shorts} ${spanish(short, PLURAL)}, de ${lengthOf(short)} cada una. La redonda vale 1. ¿Cuánto dura la frase?`,
    intervals: ({ first, second, rising, up, next }) =>
      `Subir una ${INTERVALS[first].es} multiplica la frecuencia de una nota por $${up}$. ${rising ? 'Subir' : 'Bajar'} una ${INTERVALS[second].es} la ${rising ? 'multiplica por' : 'divide entre'} $${next}$. Una melodía hace las dos cosas seguidas. ¿Por cuánto queda multiplicada la frecuencia?`,
    compoundMeter: ({ meter, figure, count }) =>
      `En el compás compuesto de ${meter}, un pulso es una negra con puntillo, que dura $3/8$. ¿Cuántos pulsos duran en total ${count} ${spanish(figure, PLURAL)}, de ${lengthOf(figure)} cada una?`,

    hintSameDenominator:
      'Las partes son del mismo tamaño, así que el denominador no cambia. Opera solo con los numeradores.',
    hintCommonDenominator: 'Busca un múltiplo común de los denominadores y escribe antes las dos fracciones con él.',
    hintFractionOf: 'El denominador dice en cuántas partes iguales se divide, y el numerador, cuántas se toman.',
    hintPhrase: 'Multiplica cada valor por el número de figuras. Después, suma con un denominador común.',
    hintProduct:
      'Para multiplicar no hace falta denominador común: lo de arriba por lo de arriba, y lo de abajo por lo de abajo.',
    hintQuotient: 'Dividir entre una fracción es multiplicar por su inversa.',
    hintMixed: 'Un número mixto es un entero más una fracción. Convierte antes cada uno en una sola fracción.',
    hintOrder: 'La multiplicación va antes que la suma y la resta, esté donde esté.',
    hintBrackets: 'Calcula primero el paréntesis. Para dividir, multiplica por la inversa de la última fracción.',
    hintStacked:
      'Calcula por separado lo de arriba, empezando por la potencia, y lo de abajo. La raya larga es una división.',

    commonDenominator: ({ first, second, denominator }) =>
      `El mínimo común múltiplo de ${first} y ${second} es ${denominator}. Úsalo como denominador:`,
    combineNumerators: ({ adding }) => `${adding ? 'Suma' : 'Resta'} los numeradores y deja el mismo denominador:`,
    combineFractions: ({ adding }) => `${adding ? 'Suma' : 'Resta'}, con un denominador común:`,
    simplify: ({ factor }) => `Simplifica, dividiendo arriba y abajo entre ${factor}:`,
    findOnePart: ({ whole, denominator }) => `Divide ${whole} en ${denominator} partes iguales:`,
    takeParts: ({ numerator }) => `Toma ${numerator} de esas partes:`,
    multiplyAcross: 'Multiplica numerador por numerador y denominador por denominador:',
    useReciprocal: 'Para dividir, multiplica por la inversa de la segunda fracción:',
    toImproper: 'Convierte cada número mixto en una sola fracción:',
    multiplyFirst: 'Primero va la multiplicación:',
    bracketsFirst: 'Primero va el paréntesis:',
    workNumerator: 'Calcula lo de arriba, empezando por la potencia:',
    workDenominator: 'Calcula lo de abajo:',
    eachFigure: 'Calcula cuánto dura en total cada clase de figura:',
    findLength: 'Calcula cuánto duran las notas en total:',
    intervalFound: ({ ratio, higher }) =>
      `Como $${ratio}$ es ${higher ? 'mayor' : 'menor'} que 1, la melodía acaba más ${higher ? 'aguda' : 'grave'} de lo que empezó.`,
  },
});
