import { defineCatalog } from '../catalog';

export const derivativeText = defineCatalog({
  en: {
    differentiate: "Find the derivative, $f'(x)$:",
    accelerandoRate:
      "In an accelerando, this is the tempo after $x$ minutes, in beats per minute. Find $f'(x)$, the rate at which the tempo is rising:",
    vibratoRate:
      "A violin's vibrato makes its frequency waver. This is the frequency after $x$ seconds, in hertz. Find $f'(x)$, the rate at which it changes:",

    hintPowerRule: 'The exponent comes down as a factor, and then drops by one.',
    hintTermByTerm:
      'Take one term at a time: the exponent comes down and drops by one. A constant does not change at all.',
    hintTable: 'Differentiate each term from the table of derivatives. The numbers in front stay; watch the signs.',
    hintAsPower: 'Write it as a power of $x$, with a negative or fractional exponent, and use the power rule.',
    hintProductRule: "It is a product of two functions, so use $(u*v)' = u'*v + u*v'$.",
    hintChainRule:
      'Differentiate the outer function, leaving the inside alone. Then multiply by the derivative of the inside.',
    hintQuotientRule: "Take $u'*v - u*v'$, in that order, and divide it by the square of the denominator $v$.",
    hintProductAndChain: "Use $(u*v)' = u'*v + u*v'$. The second factor also needs the chain rule.",

    powerRule: 'Use the power rule:',
    keepCoefficient: ({ coefficient, n }: { coefficient: number; n: number }) =>
      `Here $n = ${n}$, and the ${coefficient} in front stays as a factor:`,
    differentiateTerms: 'Differentiate each term. The constant gives 0:',
    useDerivativeTable: 'Differentiate each term from the table, keeping its coefficient:',
    joinTerms: 'Put the terms together:',
    writeAsPower: 'Write it with a power of $x$:',
    applyPowerRule: 'Bring the exponent down, and subtract 1 from it:',
    nameFactors: 'Name the two factors, and differentiate each:',
    productRule: "Use the product rule, $u'*v + u*v'$:",
    nameParts: 'Name the numerator and the denominator, and differentiate each:',
    quotientRule: 'Use the quotient rule:',
    simplifyNumerator: 'Multiply out the numerator, and collect its terms:',
    nameInner: 'Call the inside $u$, and differentiate it:',
    differentiateOuter: 'Differentiate the outer function, as if $u$ were the variable:',
    chainRule: "By the chain rule, multiply the outer derivative by $u'$:",
    chainInFactor: ({ inner, rate }: { inner: string; rate: number }) =>
      `The second factor has $${inner}$ inside, so the chain rule multiplies by ${rate}:`,
    constantVanishes: ({ constant }: { constant: number }) => `The ${constant} is constant, so its derivative is 0.`,
  },
  es: {
    differentiate: "Halla la derivada, $f'(x)$:",
    accelerandoRate:
      "En un accelerando, este es el tempo a los $x$ minutos, en pulsos por minuto. Halla $f'(x)$, la rapidez con la que sube el tempo:",
    vibratoRate:
      "El vibrato de un violín hace oscilar su frecuencia. Esta es la frecuencia a los $x$ segundos, en hercios. Halla $f'(x)$, la rapidez con la que cambia:",

    hintPowerRule: 'El exponente baja multiplicando y después disminuye en uno.',
    hintTermByTerm: 'Ve término a término: el exponente baja y disminuye en uno. Una constante no varía nada.',
    hintTable: 'Deriva cada término con la tabla de derivadas. Los coeficientes se quedan; ojo con los signos.',
    hintAsPower: 'Escríbelo como potencia de $x$, con exponente negativo o fraccionario, y deriva esa potencia.',
    hintProductRule: "Es un producto de dos funciones, así que usa $(u*v)' = u'*v + u*v'$.",
    hintChainRule:
      'Deriva la función de fuera sin tocar lo de dentro. Después, multiplica por la derivada de lo de dentro.',
    hintQuotientRule: "Calcula $u'*v - u*v'$, en ese orden, y divídelo entre el cuadrado del denominador $v$.",
    hintProductAndChain: "Usa $(u*v)' = u'*v + u*v'$. El segundo factor necesita además la regla de la cadena.",

    powerRule: 'Usa la derivada de una potencia:',
    keepCoefficient: ({ coefficient, n }) => `Aquí $n = ${n}$, y el ${coefficient} de delante se queda multiplicando:`,
    differentiateTerms: 'Deriva cada término. La constante da 0:',
    useDerivativeTable: 'Deriva cada término con la tabla, conservando su coeficiente:',
    joinTerms: 'Reúne los términos:',
    writeAsPower: 'Escríbela con una potencia de $x$:',
    applyPowerRule: 'Baja el exponente multiplicando y réstale 1:',
    nameFactors: 'Pon nombre a los dos factores y deriva cada uno:',
    productRule: "Aplica la regla del producto, $u'*v + u*v'$:",
    nameParts: 'Pon nombre al numerador y al denominador, y deriva cada uno:',
    quotientRule: 'Aplica la regla del cociente:',
    simplifyNumerator: 'Desarrolla el numerador y reduce sus términos:',
    nameInner: 'Llama $u$ a lo de dentro y derívalo:',
    differentiateOuter: 'Deriva la función de fuera, como si $u$ fuera la variable:',
    chainRule: "Por la regla de la cadena, multiplica la derivada de fuera por $u'$:",
    chainInFactor: ({ inner, rate }) =>
      `El segundo factor lleva $${inner}$ dentro: la regla de la cadena multiplica por ${rate}:`,
    constantVanishes: ({ constant }) => `El ${constant} es constante, así que su derivada es 0.`,
  },
});
