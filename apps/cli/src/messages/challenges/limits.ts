import type { Written } from '@laberinto/music-theory/time';
import { capitalised } from './../catalog';
import { defineCatalog } from '../catalog';
import { english, lengthOf, spanish, withArticle } from './figures';

export const limitText = defineCatalog({
  en: {
    findLimit: 'Find the limit, if there is one:',
    findOneSidedLimit: ({ right }: { right: boolean }) => `Find the limit from the ${right ? 'right' : 'left'}:`,
    endlessDots: ({ figure }: { figure: Written }) =>
      `${capitalised(withArticle(english(figure)))} lasts ${lengthOf(figure)}, and each dot adds half of what the last one added. This is its length with $x$ dots. What does it tend to, with ever more dots?`,
    tempoCeiling: ({ faster }: { faster: boolean }) =>
      `An organist keeps ${faster ? 'speeding up' : 'slowing down'}. This is the tempo in bar $x$, in beats per minute. What tempo does it approach in the long run?`,

    hintSubstitute: 'A polynomial has no gaps or jumps, so its limit at a point is simply its value there.',
    hintCancel: 'The top and the bottom both vanish at that point, so they share a factor. Factorise and cancel it.',
    hintDots: 'Think what happens to a fraction whose denominator keeps doubling.',
    hintAtInfinity: 'Divide the top and the bottom by the highest power of $x$ in the denominator.',
    hintOneSided: 'Try a number very close to the point, on that side. Look at the sign and the size of the result.',
    hintAbsoluteValue:
      'An absolute value leaves a positive quantity alone, and negates a negative one. Which is it on each side?',
    hintConjugate:
      'Multiply the top and the bottom by the conjugate: the part with the root, with its middle sign changed.',
    hintSine: 'Near zero, the sine of an angle is almost the angle itself.',
    hintNumberE: "The base nears one while the exponent grows. Compare it with the limit that defines Euler's number.",

    continuous: ({ at }: { at: number }) => `A polynomial is continuous, so substitute $x = ${at}$:`,
    powersFirst: 'Work out the power first, then the products, and add:',
    indeterminate: 'Substituting gives $0/0$, which decides nothing yet.',
    factorAndCancel: ({ factor }: { factor: string }) => `Factorise, and cancel the common factor $${factor}$:`,
    cancelFactor: ({ factor }: { factor: string }) => `Now the factor $${factor}$ cancels:`,
    substituteNow: ({ at }: { at: number }) => `Now $x = ${at}$ can be substituted:`,
    numeratorNear: ({ at, top }: { at: number; top: number }) =>
      `As $x$ nears ${at}, the numerator tends to ${top}, which is ${top > 0 ? 'positive' : 'negative'}.`,
    denominatorNear: ({ at, right, denominator }: { at: number; right: boolean; denominator: string }) =>
      `To the ${right ? 'right' : 'left'} of ${at}, the denominator $${denominator}$ is ${right ? 'positive' : 'negative'}, and ever closer to 0.`,
    growsWithoutBound: ({ positive }: { positive: boolean }) =>
      `So the quotient is ${positive ? 'positive' : 'negative'}, and its size grows without bound:`,
    absoluteValue: ({ at, inside, right }: { at: number; inside: string; right: boolean }) =>
      `For $x ${right ? '>' : '<'} ${at}$, $${inside}$ is ${right ? 'positive, so the bars do nothing' : 'negative, so the bars change its sign'}:`,
    sidesDiffer: 'The two sides disagree, so the limit does not exist.',
    useConjugate: ({ conjugate }: { conjugate: string }) =>
      `Substituting gives $0/0$. Multiply the top and the bottom by the conjugate $${conjugate}$, which removes the root from the difference:`,
    knownSineLimit: 'Start from this standard limit:',
    matchAngle: ({ angle }: { angle: string }) => `Make the denominator match the angle, so that $u = ${angle}$:`,
    takeLimit: 'Take the limit:',
    divideByPower: ({ power }: { power: string }) =>
      `Divide every term by $${power}$, the denominator's highest power:`,
    termsVanish: 'As $x$ grows, every term with $x$ underneath tends to 0:',
    numeratorGrows: ({ leader, bottom }: { leader: string; bottom: number }) =>
      `The bottom tends to ${bottom}, while the top follows $${leader}$, which has no bound:`,
    numeratorVanishes: ({ bottom }: { bottom: number }) => `The top tends to 0, while the bottom tends to ${bottom}:`,
    halvesVanish: 'As $x$ grows, $1/2^x$ halves again and again:',
    dotsNeverDouble: ({ figure }: { figure: Written }) =>
      `So no number of dots ever quite doubles the ${english(figure)}.`,
    knownExponentialLimit: 'This has the indeterminate form $1^Infinity$. Use the standard limit:',
    withK: ({ k }: { k: number }) => `Here $k = ${k}$:`,
    powerOfPower: ({ exponent }: { exponent: number }) => `Our expression is that one raised to the power ${exponent}:`,
  },
  es: {
    findLimit: 'Calcula el límite, si existe:',
    findOneSidedLimit: ({ right }) => `Calcula el límite por la ${right ? 'derecha' : 'izquierda'}:`,
    endlessDots: ({ figure }) =>
      `Una ${spanish(figure)} dura ${lengthOf(figure)}, y cada puntillo añade la mitad que el anterior. Esta es su duración con $x$ puntillos. ¿A qué valor tiende al poner más y más?`,
    tempoCeiling: ({ faster }) =>
      `Una organista toca cada vez más ${faster ? 'deprisa' : 'despacio'}. Este es el tempo en el compás $x$, en pulsos por minuto. ¿A qué tempo se acerca a la larga?`,

    hintSubstitute: 'Un polinomio no tiene huecos ni saltos: su límite en un punto es, sin más, su valor en él.',
    hintCancel:
      'El numerador y el denominador se anulan en ese punto, así que comparten un factor. Factoriza y simplifica.',
    hintDots: 'Piensa qué le pasa a una fracción cuyo denominador se duplica una y otra vez.',
    hintAtInfinity: 'Divide el numerador y el denominador entre la mayor potencia de $x$ del denominador.',
    hintOneSided:
      'Prueba con un número muy cercano al punto, por ese lado. Fíjate en el signo y el tamaño del resultado.',
    hintAbsoluteValue:
      'El valor absoluto deja igual lo positivo y cambia el signo de lo negativo. ¿Qué ocurre a cada lado?',
    hintConjugate: 'Multiplica arriba y abajo por el conjugado: la parte de la raíz, con el signo central cambiado.',
    hintSine: 'Cerca de cero, el seno de un ángulo es casi igual al propio ángulo.',
    hintNumberE: 'La base se acerca a uno y el exponente crece. Compáralo con el límite que define el número de Euler.',

    continuous: ({ at }) => `Un polinomio es continuo, así que sustituye $x = ${at}$:`,
    powersFirst: 'Calcula primero la potencia, luego los productos, y suma:',
    indeterminate: 'Al sustituir sale $0/0$, que es una indeterminación.',
    factorAndCancel: ({ factor }) => `Factoriza y simplifica el factor común $${factor}$:`,
    cancelFactor: ({ factor }) => `Ahora se simplifica el factor $${factor}$:`,
    substituteNow: ({ at }) => `Ya se puede sustituir $x = ${at}$:`,
    numeratorNear: ({ at, top }) =>
      `Cuando $x$ se acerca a ${at}, el numerador tiende a ${top}, que es ${top > 0 ? 'positivo' : 'negativo'}.`,
    denominatorNear: ({ at, right, denominator }) =>
      `A la ${right ? 'derecha' : 'izquierda'} de ${at}, el denominador $${denominator}$ es ${right ? 'positivo' : 'negativo'} y cada vez más cercano a 0.`,
    growsWithoutBound: ({ positive }) =>
      `Así que el cociente es ${positive ? 'positivo' : 'negativo'} y su tamaño crece sin tope:`,
    absoluteValue: ({ at, inside, right }) =>
      `Si $x ${right ? '>' : '<'} ${at}$, $${inside}$ es ${right ? 'positivo y las barras lo dejan igual' : 'negativo y las barras le cambian el signo'}:`,
    sidesDiffer: 'Los límites laterales no coinciden, así que el límite no existe.',
    useConjugate: ({ conjugate }) =>
      `Al sustituir sale $0/0$. Multiplica arriba y abajo por el conjugado $${conjugate}$, que quita la raíz de la resta:`,
    knownSineLimit: 'Parte de este límite conocido:',
    matchAngle: ({ angle }) => `Haz que el denominador sea igual al ángulo, con $u = ${angle}$:`,
    takeLimit: 'Toma el límite:',
    divideByPower: ({ power }) => `Divide cada término entre $${power}$, la mayor potencia del denominador:`,
    termsVanish: 'Al crecer $x$, cada término con $x$ debajo tiende a 0:',
    numeratorGrows: ({ leader, bottom }) =>
      `El denominador tiende a ${bottom} y el numerador sigue a $${leader}$, que no tiene tope:`,
    numeratorVanishes: ({ bottom }) => `El numerador tiende a 0, y el denominador, a ${bottom}:`,
    halvesVanish: 'Al crecer $x$, $1/2^x$ se reduce a la mitad una y otra vez:',
    dotsNeverDouble: ({ figure }) =>
      `Por muchos puntillos que lleve, la ${spanish(figure)} nunca llega a durar el doble.`,
    knownExponentialLimit: 'Es una indeterminación del tipo $1^Infinity$. Usa el límite conocido:',
    withK: ({ k }) => `Aquí $k = ${k}$:`,
    powerOfPower: ({ exponent }) => `Nuestra expresión es esa misma, elevada a ${exponent}:`,
  },
});
