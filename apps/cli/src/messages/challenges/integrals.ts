import { defineCatalog } from '../catalog';

export const integralText = defineCatalog({
  en: {
    integrate: 'Find the indefinite integral:',
    integrateBetween: 'Work out the definite integral:',
    accelerandoBeats: ({ faster, minutes, tempo }: { faster: boolean; minutes: number; tempo: string }) =>
      `In ${faster ? 'an accelerando' : 'a ritardando'}, the tempo after $x$ minutes is $${tempo}$ beats per minute. How many beats go by in the first ${minutes} minutes?`,

    hintIntegratePower: 'Raise the exponent by one, and divide by the new exponent. Differentiate to check.',
    hintIntegrateTerms: 'Take one term at a time: raise the exponent by one and divide by it. A constant gains an $x$.',
    hintIntegralTable: 'For each term, ask which function has it as its derivative. Differentiate to check the signs.',
    hintDefinite: 'Find an antiderivative. Take its value at the upper limit minus its value at the lower.',
    hintLinearInside:
      'Call the inside $u$. Differentiating would bring out the coefficient of $x$, so make up for that.',
    hintSubstitution: 'The factor in front is a multiple of the derivative of the inside. Call the inside $u$.',
    hintLogarithmicForm: 'The numerator is a multiple of the derivative of the denominator. Call the denominator $u$.',
    hintParts: 'Integrate by parts. Take as $u$ the factor that gets simpler when it is differentiated.',
    hintLogarithmByParts: 'Integrate by parts. Take the logarithm as $u$, and all the rest as $dv$.',

    integralPowerRule: 'Use the rule for integrating a power:',
    integrateTerms: 'In each term, raise the exponent by 1 and divide by the new exponent:',
    useIntegralTable: 'Integrate each term from the table, keeping its coefficient:',
    addConstant: 'Put the terms together, and add the constant:',
    findAntiderivative: 'Find an antiderivative:',
    evaluateEnds: 'Evaluate it at both limits:',
    subtractEnds: 'Subtract the value at the lower limit from that at the upper:',
    substitute: 'Change the variable:',
    integrateInU: 'Write the integral in terms of $u$, and integrate:',
    backToX: ({ inner }: { inner: string }) => `Put $${inner}$ back in place of $u$:`,
    chooseParts: 'Choose the parts. Differentiate $u$, and integrate $dv$:',
    partsFormula: 'By parts, the integral is $u*v - integral(v, u)$:',
    finishParts: 'Work out the integral that is left:',
  },
  es: {
    integrate: 'Calcula la integral indefinida:',
    integrateBetween: 'Calcula la integral definida:',
    accelerandoBeats: ({ faster, minutes, tempo }) =>
      `En un ${faster ? 'accelerando' : 'ritardando'}, el tempo a los $x$ minutos es de $${tempo}$ pulsos por minuto. ¿Cuántos pulsos suenan en los ${minutes} primeros minutos?`,

    hintIntegratePower: 'Aumenta el exponente en uno y divide entre el nuevo exponente. Deriva para comprobarlo.',
    hintIntegrateTerms:
      'Ve término a término: aumenta el exponente en uno y divide entre él. Una constante gana una $x$.',
    hintIntegralTable: 'Pregúntate de qué función es derivada cada término. Deriva para comprobar los signos.',
    hintDefinite: 'Halla una primitiva. A su valor en el límite superior réstale su valor en el inferior.',
    hintLinearInside:
      'Llama $u$ a lo de dentro. Al derivar saldría el coeficiente de $x$, así que hay que compensarlo.',
    hintSubstitution: 'El factor de delante es un múltiplo de la derivada de lo de dentro. Llama $u$ a lo de dentro.',
    hintLogarithmicForm: 'El numerador es un múltiplo de la derivada del denominador. Llama $u$ al denominador.',
    hintParts: 'Integra por partes. Toma como $u$ el factor que se simplifica al derivarlo.',
    hintLogarithmByParts: 'Integra por partes. Toma el logaritmo como $u$, y todo lo demás como $dv$.',

    integralPowerRule: 'Usa la integral de una potencia:',
    integrateTerms: 'En cada término, suma 1 al exponente y divide entre el nuevo exponente:',
    useIntegralTable: 'Integra cada término con la tabla, conservando su coeficiente:',
    addConstant: 'Reúne los términos y añade la constante:',
    findAntiderivative: 'Halla una primitiva:',
    evaluateEnds: 'Evalúala en los dos límites:',
    subtractEnds: 'Por la regla de Barrow, resta los dos valores:',
    substitute: 'Haz un cambio de variable:',
    integrateInU: 'Escribe la integral en función de $u$ e integra:',
    backToX: ({ inner }) => `Deshaz el cambio, poniendo $${inner}$ en lugar de $u$:`,
    chooseParts: 'Elige las partes. Deriva $u$ e integra $dv$:',
    partsFormula: 'Por partes, la integral es $u*v - integral(v, u)$:',
    finishParts: 'Calcula la integral que queda:',
  },
});
