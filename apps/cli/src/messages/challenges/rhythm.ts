import type { Written } from '@laberinto/music-theory/time';
import { capitalised } from './../catalog';
import { defineCatalog } from '../catalog';
import { english, lengthOf, PLURAL, spanish, withArticle } from './figures';

interface OneFigure {
  figure: Written;
}

const a = (value: Written): string => withArticle(english(value));
const valued = (name: string, value: Written): string => `${name} (${lengthOf(value)})`;
const inline = (values: readonly string[]): string => values.map((value) => `$${value}$`).join(', ');

export const rhythmText = defineCatalog({
  en: {
    fillBar: ({ figure }: OneFigure) =>
      `How many ${valued(english(figure, PLURAL), figure)} would it take to fill a whole bar of this meter?`,
    firstFigures: ({ count }: { count: number }) => `How long do the first ${count} figures last together?`,
    missingFigure: 'One figure of this full bar has been rubbed out. How long did it last?',
    dottedNote: ({ figure }: OneFigure) =>
      `${capitalised(a(figure))} lasts ${lengthOf(figure)}, and a dot adds half of its value. How long does the dotted ${english(figure)} last?`,
    doubleDottedNote: ({ figure }: OneFigure) =>
      `${capitalised(a(figure))} lasts ${lengthOf(figure)}. A dot adds half of that, and a second dot half of what the first added. How long does it last with its two dots?`,
    tiedNotes: ({ from, to, crossing }: { from: Written; to: Written; crossing: boolean }) =>
      `A tie joins ${crossing ? 'the last note' : a(from)} to ${crossing ? `${valued(a(to), to)} in the next bar` : a(to)}, and the two make one sound. How long does that sound last?`,
    beatsAtStart: ({ beat, count }: { beat: Written; count: number }) =>
      `Here one beat is ${valued(a(beat), beat)}. How many beats do the first ${count} figures last together?`,
    fillGap: ({ figure }: OneFigure) =>
      `Part of this full bar has been rubbed out. How many ${valued(english(figure, PLURAL), figure)} would fill the gap?`,
    tripletNotes: ({ figure, count }: OneFigure & { count: number }) =>
      `In a triplet, three ${english(figure, PLURAL)} share the time of two ordinary ones (${lengthOf(figure)} each). How long ${count === 1 ? 'does one of the three last' : 'do two of the three last together'}?`,

    hintFill: 'To see how many times something fits, divide: what a full bar lasts, by the value of the figure.',
    hintAddFigures: 'Add their values. If the denominators differ, first write them all over the largest.',
    hintMissing: 'Add up the figures that are left, and subtract that from what a full bar lasts.',
    hintRests: 'A rest takes up time just as a note does. Add up notes and rests, and subtract that from a full bar.',
    hintDot: 'Halve the value of the figure by doubling its denominator. Then add that to the figure.',
    hintDoubleDot: 'Add three things: the figure, its half, and the half of that half.',
    hintTie: 'Tied notes add their values. Give both fractions the same denominator first.',
    hintBeats: 'First find how long the figures last in all. Then divide that by the length of a beat.',
    hintFillGap: 'Subtract what is left from a full bar to measure the gap. Then divide by the value of the figure.',
    hintTriplet: 'Find how long two ordinary figures last, and share that equally among the three.',

    barHolds: ({ meter, count, unit, capacity }: { meter: string; count: number; unit: string; capacity: string }) =>
      `A bar of ${meter} holds ${count} ${count === 1 ? 'figure' : 'figures'} of $${unit}$, so it lasts $${capacity}$.`,
    divideByFigure: ({ figure }: OneFigure) => `Divide by what ${a(figure)} lasts, to see how many fit:`,
    readValues: ({ values }: { values: readonly string[] }) => `Read the value of each: ${inline(values)}.`,
    addFigures: ({ repeats }: { repeats: boolean }) =>
      `Add the figures${repeats ? ', taking equal ones together' : ''}:`,
    addWhatIsLeft: ({ repeats }: { repeats: boolean }) =>
      `Add the figures that are left${repeats ? ', taking equal ones together' : ''}:`,
    subtractFromBar: ({ capacity }: { capacity: string }) =>
      `A full bar lasts $${capacity}$, so subtract to find what is missing:`,
    missingFound: ({ value }: { value: Written }) => `That is the value of ${a(value)}.`,
    divideByBeat: 'Divide by the length of one beat:',
    dotAdds: 'The dot adds half of the figure:',
    dotsAdd: 'The first dot adds half of the figure, and the second half of that:',
    addToFigure: 'Add that to the figure itself:',
    tieAdds: 'The sound lasts as long as both notes together:',
    tripletLasts: ({ figure }: OneFigure) =>
      `The whole triplet lasts as long as two ordinary ${english(figure, PLURAL)}:`,
    shareInThree: 'Its three notes share that time equally:',
    twoOfThree: 'Two of them last twice as long:',
  },
  es: {
    fillBar: ({ figure }) =>
      `¿Cuántas ${valued(spanish(figure, PLURAL), figure)} hacen falta para llenar un compás entero como este?`,
    firstFigures: ({ count }) => `¿Cuánto duran en total las ${count} primeras figuras?`,
    missingFigure: 'Este compás estaba completo, pero se ha borrado una figura. ¿Cuánto duraba?',
    dottedNote: ({ figure }) =>
      `Una ${spanish(figure)} dura ${lengthOf(figure)}, y el puntillo le añade la mitad de su valor. ¿Cuánto dura la ${spanish(figure)} con puntillo?`,
    doubleDottedNote: ({ figure }) =>
      `Una ${spanish(figure)} dura ${lengthOf(figure)}. El primer puntillo le añade la mitad de su valor, y el segundo, la mitad del primero. ¿Cuánto dura con los dos?`,
    tiedNotes: ({ from, to, crossing }) =>
      `Una ligadura une ${crossing ? 'la última nota' : `una ${spanish(from)}`} a una ${crossing ? `${valued(spanish(to), to)} del compás siguiente` : spanish(to)}, y las dos forman un solo sonido. ¿Cuánto dura?`,
    beatsAtStart: ({ beat, count }) =>
      `Aquí un pulso es una ${valued(spanish(beat), beat)}. ¿Cuántos pulsos duran en total las ${count} primeras figuras?`,
    fillGap: ({ figure }) =>
      `Este compás estaba completo, pero se ha borrado una parte. ¿Cuántas ${valued(spanish(figure, PLURAL), figure)} llenarían el hueco?`,
    tripletNotes: ({ figure, count }) =>
      `En un tresillo, tres ${spanish(figure, PLURAL)} se reparten el tiempo de dos normales (de ${lengthOf(figure)} cada una). ¿Cuánto ${count === 1 ? 'dura una de las tres' : 'duran juntas dos de las tres'}?`,

    hintFill:
      'Para saber cuántas veces cabe algo, se divide: lo que dura el compás lleno, entre el valor de la figura.',
    hintAddFigures: 'Suma sus valores. Si los denominadores son distintos, pásalos antes todos al mayor.',
    hintMissing: 'Suma las figuras que quedan y resta el total de lo que dura el compás lleno.',
    hintRests:
      'Un silencio ocupa tiempo, igual que una nota. Suma notas y silencios, y resta el total del compás lleno.',
    hintDot: 'Halla la mitad de la figura duplicando su denominador. Después, súmasela a la figura.',
    hintDoubleDot: 'Suma tres cosas: la figura, su mitad y la mitad de esa mitad.',
    hintTie: 'Las notas ligadas suman sus valores. Pasa antes las dos fracciones al mismo denominador.',
    hintBeats: 'Calcula primero cuánto duran en total las figuras. Después, divide entre lo que dura un pulso.',
    hintFillGap:
      'Para medir el hueco, resta del compás lleno lo que queda. Después, divide entre el valor de la figura.',
    hintTriplet: 'Calcula cuánto duran dos figuras normales y repártelo a partes iguales entre las tres.',

    barHolds: ({ meter, count, unit, capacity }) =>
      `En un compás de ${meter} ${count === 1 ? 'cabe 1 figura' : `caben ${count} figuras`} de $${unit}$, así que dura $${capacity}$.`,
    divideByFigure: ({ figure }) => `Divide entre lo que dura una ${spanish(figure)} para ver cuántas caben:`,
    readValues: ({ values }) => `Lee el valor de cada una: ${inline(values)}.`,
    addFigures: ({ repeats }) => `Suma las figuras${repeats ? ', agrupando las iguales' : ''}:`,
    addWhatIsLeft: ({ repeats }) => `Suma las figuras que quedan${repeats ? ', agrupando las iguales' : ''}:`,
    subtractFromBar: ({ capacity }) => `El compás lleno dura $${capacity}$. Resta para saber cuánto falta:`,
    missingFound: ({ value }) => `Es el valor de una ${spanish(value)}.`,
    divideByBeat: 'Divide entre lo que dura un pulso:',
    dotAdds: 'El puntillo añade la mitad de la figura:',
    dotsAdd: 'El primer puntillo añade la mitad de la figura, y el segundo, la mitad de eso:',
    addToFigure: 'Súmaselo a la propia figura:',
    tieAdds: 'El sonido dura lo que las dos notas juntas:',
    tripletLasts: ({ figure }) => `El tresillo entero dura lo que dos ${spanish(figure, PLURAL)} normales:`,
    shareInThree: 'Sus tres notas se reparten ese tiempo a partes iguales:',
    twoOfThree: 'Dos de ellas duran el doble:',
  },
});
