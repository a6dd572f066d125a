import type { Written } from '@laberinto/music-theory/time';
import { defineCatalog } from '../catalog';
import { english, lengthOf, spanish, withArticle } from './figures';

const isNegative = (value: string): boolean => value.startsWith('-');
const size = (value: string): string => `$${value.replace('-', '')}$`;

export const equationText = defineCatalog({
  en: {
    solve: 'Solve for $x$:',
    solveAll: 'Find every solution:',
    solveExactly: 'Find every solution, leaving square roots as they are:',
    unknownFigure: ({ meter, count, known }: { meter: string; count: number; known: Written }) =>
      `A bar of ${meter} is filled by ${count} equal figures and ${withArticle(english(known))}, which lasts ${lengthOf(known)} of a whole note. Find $x$, the length of each equal figure:`,

    hintUndo: 'See what has been done to $x$, and do the opposite to both sides.',
    hintTwoSteps: 'Undo the addition or subtraction first, and then the multiplication. Do the same to both sides.',
    hintBothSides: 'Gather the terms with $x$ on one side, and the plain numbers on the other.',
    hintExpand: 'The number outside multiplies everything in the brackets. Then gather the terms with $x$.',
    hintDenominators:
      'Multiply every term by a common multiple of the denominators. Mind the minus sign before the fraction.',
    hintPureQuadratic: 'Get the square alone. Two different numbers have that square.',
    hintCommonFactor: 'Do not divide by $x$: take it out as a common factor. When is a product zero?',
    hintFactorise: 'Look for two numbers whose product is the last term and whose sum is the coefficient of $x$.',
    hintFormula: 'Write down $a$, $b$ and $c$ with their signs, and use the quadratic formula.',
    hintCompleteSquare:
      'Add to both sides whatever makes the terms in $x$ a perfect square, or use the quadratic formula.',

    undoSum: ({ added }: { added: string }) =>
      isNegative(added) ? `Add ${size(added)} to both sides:` : `Subtract ${size(added)} from both sides:`,
    divideSides: ({ divisor }: { divisor: number }) => `Divide both sides by ${divisor}:`,
    gatherX: ({ moved, subtracting }: { moved: string; subtracting: boolean }) =>
      subtracting ? `Subtract $${moved}$ from both sides:` : `Add $${moved}$ to both sides:`,
    check: 'Check it in the equation:',
    expand: 'Multiply out the brackets:',
    clearDenominators: ({ multiple }: { multiple: number }) =>
      `Multiply every term by ${multiple}, the lowest common denominator:`,
    expandMinus: 'Multiply out. The minus sign changes both signs in its brackets:',
    collect: 'Collect like terms:',
    figureFound: ({ value }: { value: Written }) => `Each is ${withArticle(english(value))}, and the bar adds up:`,
    takeRoots: 'Take the square root, which may have either sign:',
    takeOutFactor: ({ factor }: { factor: string }) => `Take out the common factor $${factor}$:`,
    zeroProduct: 'A product is zero only if one of its factors is:',
    solveEach: 'Solve each of the two:',
    findPair: ({ product, sum }: { product: number; sum: number }) =>
      `Find two numbers whose product is ${product} and whose sum is ${sum}:`,
    factorise: 'Those two numbers give the factors:',
    discriminant: ({ a, b, c }: { a: number; b: number; c: number }) =>
      `With $a = ${a}$, $b = ${b}$ and $c = ${c}$, find the discriminant:`,
    useFormula: 'Put it into the quadratic formula:',
    perfectSquare: 'The left side is now a perfect square:',
    eachSign: 'Each sign gives a solution:',
    completeSquare: ({ half }: { half: number }) =>
      `Half of the coefficient of $x$ is ${half}. Add its square to both sides:`,
  },
  es: {
    solve: 'Resuelve la ecuación:',
    solveAll: 'Halla todas las soluciones:',
    solveExactly: 'Halla todas las soluciones, dejando indicadas las raíces cuadradas:',
    unknownFigure: ({ meter, count, known }) =>
      `Un compás de ${meter} se llena con ${count} figuras iguales y una ${spanish(known)}, que dura ${lengthOf(known)} de redonda. Halla $x$, lo que dura cada una de las figuras iguales:`,

    hintUndo: 'Mira qué operación se le ha hecho a $x$ y haz la contraria en los dos miembros.',
    hintTwoSteps: 'Deshaz primero la suma o la resta, y después la multiplicación. Haz lo mismo en los dos miembros.',
    hintBothSides: 'Agrupa en un miembro los términos con $x$, y en el otro, los números.',
    hintExpand: 'El número de fuera multiplica a todo el paréntesis. Después, agrupa los términos con $x$.',
    hintDenominators:
      'Multiplica todos los términos por un múltiplo común de los denominadores. Ojo con el menos ante la fracción.',
    hintPureQuadratic: 'Despeja el cuadrado. Hay dos números distintos que tienen ese cuadrado.',
    hintCommonFactor: 'No dividas entre $x$: sácala como factor común. ¿Cuándo se anula un producto?',
    hintFactorise:
      'Busca dos números cuyo producto sea el término independiente y cuya suma sea el coeficiente de $x$.',
    hintFormula: 'Anota $a$, $b$ y $c$ con sus signos y usa la fórmula de la ecuación de segundo grado.',
    hintCompleteSquare:
      'Suma a los dos miembros lo que falta para tener un cuadrado perfecto, o usa la fórmula general.',

    undoSum: ({ added }) => `${isNegative(added) ? 'Suma' : 'Resta'} ${size(added)} en los dos miembros:`,
    divideSides: ({ divisor }) => `Divide los dos miembros entre ${divisor}:`,
    gatherX: ({ moved, subtracting }) => `${subtracting ? 'Resta' : 'Suma'} $${moved}$ en los dos miembros:`,
    check: 'Compruébalo en la ecuación:',
    expand: 'Quita el paréntesis, multiplicando sus dos términos:',
    clearDenominators: ({ multiple }) => `Multiplica todos los términos por ${multiple}, el mínimo denominador común:`,
    expandMinus: 'Quita los paréntesis. El menos cambia los dos signos del suyo:',
    collect: 'Reduce los términos semejantes:',
    figureFound: ({ value }) => `Cada una es una ${spanish(value)}, y el compás cuadra:`,
    takeRoots: 'Saca la raíz cuadrada, que puede llevar los dos signos:',
    takeOutFactor: ({ factor }) => `Saca $${factor}$ como factor común:`,
    zeroProduct: 'Un producto solo es cero si lo es alguno de sus factores:',
    solveEach: 'Resuelve cada una de las dos:',
    findPair: ({ product, sum }) => `Busca dos números cuyo producto sea ${product} y cuya suma sea ${sum}:`,
    factorise: 'Esos dos números dan los factores:',
    discriminant: ({ a, b, c }) => `Con $a = ${a}$, $b = ${b}$ y $c = ${c}$, calcula el discriminante:`,
    useFormula: 'Llévalo a la fórmula general:',
    perfectSquare: 'El primer miembro es ahora un cuadrado perfecto:',
    eachSign: 'Cada signo da una solución:',
    completeSquare: ({ half }) => `La mitad del coeficiente de $x$ es ${half}. Suma su cuadrado en los dos miembros:`,
  },
});
