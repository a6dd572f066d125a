import { defineCatalog } from '../../catalog';

export const matrixSlips = defineCatalog({
  en: {
    'subtracted-negative': {
      name: 'Subtracting a negative number',
      advice: 'Subtracting a negative number is the same as adding.',
    },
    'added-negative': {
      name: 'Adding a negative number',
      advice: 'Adding a negative number is the same as subtracting.',
    },
    'added-diagonals': {
      name: 'Added the diagonals',
      advice: 'The products of the two diagonals are subtracted, not added.',
    },
    'swapped-diagonals': {
      name: 'Swapped the diagonals',
      advice: 'The diagonal that starts at the top left goes first.',
    },
    'cofactor-signs': { name: 'Signs of the cofactors', advice: 'Along a row the signs alternate: plus, minus, plus.' },
    'entry-by-entry': {
      name: 'Multiplied entry by entry',
      advice: 'You multiplied entry by entry. Matrices are multiplied rows by columns.',
    },
    'reversed-product': {
      name: 'Multiplied in the wrong order',
      advice: 'You multiplied in the opposite order. With matrices, the order changes the result.',
    },
    'rows-by-rows': {
      name: 'Multiplied rows by rows',
      advice: 'Each row of the first matrix goes with a column of the second, not with a row.',
    },
    transposed: {
      name: 'Swapped rows and columns',
      advice: 'The numbers are right, but your rows should be the columns.',
    },
    'forgot-determinant': {
      name: 'Did not divide by the determinant',
      advice: 'One step is left: divide every entry by the determinant.',
    },
    'inverted-entries': {
      name: 'Inverted each entry',
      advice: 'The inverse of a matrix is not made of the reciprocals of its entries.',
    },
    'wrong-adjugate': {
      name: 'Misplaced the entries of the inverse',
      advice: 'The main diagonal swaps places. The other two entries stay put, and change their signs.',
    },
  },
  es: {
    'subtracted-negative': { name: 'Restar un número negativo', advice: 'Restar un número negativo equivale a sumar.' },
    'added-negative': { name: 'Sumar un número negativo', advice: 'Sumar un número negativo equivale a restar.' },
    'added-diagonals': {
      name: 'Sumar las diagonales',
      advice: 'Los productos de las dos diagonales se restan, no se suman.',
    },
    'swapped-diagonals': {
      name: 'Intercambiar las diagonales',
      advice: 'Va primero la diagonal que empieza arriba a la izquierda.',
    },
    'cofactor-signs': {
      name: 'Signos de los adjuntos',
      advice: 'A lo largo de una fila los signos se alternan: más, menos, más.',
    },
    'entry-by-entry': {
      name: 'Multiplicar elemento a elemento',
      advice: 'Has multiplicado elemento a elemento. Las matrices se multiplican filas por columnas.',
    },
    'reversed-product': {
      name: 'Multiplicar en el orden contrario',
      advice: 'Has multiplicado en el orden contrario. Con matrices, el orden cambia el resultado.',
    },
    'rows-by-rows': {
      name: 'Multiplicar filas por filas',
      advice: 'Cada fila de la primera matriz va con una columna de la segunda, no con una fila.',
    },
    transposed: {
      name: 'Intercambiar filas y columnas',
      advice: 'Los números están bien, pero tus filas deberían ser las columnas.',
    },
    'forgot-determinant': {
      name: 'No dividir entre el determinante',
      advice: 'Falta un paso: dividir cada elemento entre el determinante.',
    },
    'inverted-entries': {
      name: 'Invertir cada elemento',
      advice: 'La inversa de una matriz no se forma con los inversos de sus elementos.',
    },
    'wrong-adjugate': {
      name: 'Colocar mal los elementos de la inversa',
      advice: 'La diagonal principal se intercambia. Los otros dos elementos no se mueven y cambian de signo.',
    },
  },
});
