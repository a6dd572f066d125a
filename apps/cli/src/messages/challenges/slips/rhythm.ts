import { defineCatalog } from '../../catalog';

export const rhythmSlips = defineCatalog({
  en: {
    'forgot-dot': { name: 'Forgot the dot', advice: 'You left out a dot. Each dot makes a figure longer.' },
    'dot-alone': { name: 'Counted only the dot', advice: 'That is only what is added. The figure itself counts too.' },
    'dot-adds-one-half': {
      name: 'Added 1/2 for the dot',
      advice: 'A dot adds half of its own figure, not half of a whole note.',
    },
    'equal-dots': {
      name: 'Counted both dots alike',
      advice: 'The second dot adds only half of what the first one adds.',
    },
    'ignored-rests': { name: 'Left out the rests', advice: 'Rests count too: they fill the bar just as notes do.' },
    'ignored-tie': { name: 'Ignored the tie', advice: 'That is only one of the notes. The sound lasts for both.' },
    'ignored-triplet': {
      name: 'Ignored the triplet',
      advice: 'That is the ordinary value. Triplet notes are shorter: three fit in the time of two.',
    },
    'triplet-of-one': {
      name: 'Shared one figure among three',
      advice: 'A triplet shares the time of two figures, not of one.',
    },
    'gave-what-is-there': {
      name: 'Measured what is left',
      advice: 'You measured what is still in the bar. Subtract it from a full bar to find the gap.',
    },
    'bar-as-whole-note': {
      name: 'Took the bar for a whole note',
      advice: 'This bar does not last a whole note. Its meter, read as a fraction, is its length.',
    },
    'length-for-count': {
      name: 'Gave a length, not a count',
      advice: 'That is the length in whole notes. One division is left, to see how many fit in it.',
    },
  },
  es: {
    'forgot-dot': { name: 'Olvidar el puntillo', advice: 'Te has dejado un puntillo. Cada puntillo alarga la figura.' },
    'dot-alone': {
      name: 'Contar solo el puntillo',
      advice: 'Eso es solo lo que se añade. La propia figura también cuenta.',
    },
    'dot-adds-one-half': {
      name: 'Sumar 1/2 por el puntillo',
      advice: 'El puntillo añade la mitad de su figura, no media redonda.',
    },
    'equal-dots': {
      name: 'Contar igual los dos puntillos',
      advice: 'El segundo puntillo añade solo la mitad que el primero.',
    },
    'ignored-rests': {
      name: 'No contar los silencios',
      advice: 'Los silencios también cuentan: llenan el compás igual que las notas.',
    },
    'ignored-tie': {
      name: 'Ignorar la ligadura',
      advice: 'Eso es solo una de las notas. El sonido dura lo que las dos.',
    },
    'ignored-triplet': {
      name: 'Ignorar el tresillo',
      advice: 'Ese es el valor normal. Las notas de un tresillo son más cortas: caben tres en el tiempo de dos.',
    },
    'triplet-of-one': {
      name: 'Repartir una sola figura entre tres',
      advice: 'Un tresillo reparte el tiempo de dos figuras, no el de una.',
    },
    'gave-what-is-there': {
      name: 'Medir lo que queda',
      advice: 'Has medido lo que sigue en el compás. Réstalo del compás lleno para hallar el hueco.',
    },
    'bar-as-whole-note': {
      name: 'Tomar el compás por una redonda',
      advice: 'Este compás no dura una redonda. Su indicación, leída como fracción, es lo que dura.',
    },
    'length-for-count': {
      name: 'Dar la duración en vez de contar',
      advice: 'Esa es la duración en redondas. Falta una división para saber cuántas veces cabe.',
    },
  },
});
