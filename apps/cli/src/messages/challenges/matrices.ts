import { defineCatalog } from '../catalog';

const englishMotif = (bar?: number): string =>
  `Each column of the motif is a note${bar ? ` from bar ${bar} of the work` : ''}: its length above, and its pitch in semitones below.`;

const spanishMotif = (bar?: number): string =>
  `Cada columna del motivo es una nota${bar ? ` del compás ${bar} de la obra` : ''}: arriba, su duración; abajo, su altura en semitonos.`;

export const matrixText = defineCatalog({
  en: {
    findDeterminant: 'Work out the determinant:',
    findInverse: 'Find the inverse of this matrix:',
    findMatrix: 'Find the matrix $X$:',
    shiftedMotif: ({ bar, semitones }: { bar?: number; semitones: number }) =>
      `${englishMotif(bar)} The second matrix ${semitones > 0 ? 'raises' : 'lowers'} the notes. Work out the new motif:`,
    transformedMotif: ({ bar }: { bar?: number }) =>
      `${englishMotif(bar)} The square matrix transforms it. Work out the new motif:`,

    hintMatrixSum: 'Work entry by entry: each goes with the one in the same place in the other matrix.',
    hintScalar: 'A number in front of a matrix multiplies every entry. Then work entry by entry.',
    hintDeterminant: 'Multiply along each diagonal. Subtract the rising one from the one that starts at the top left.',
    hintLargeDeterminant: 'Expand along a row or a column, with alternating signs, or use the rule of Sarrus.',
    hintMatrixProduct:
      'Each entry comes from a row of the first matrix and a column of the second: multiply in pairs, and add.',
    hintMatrixSquared: 'Do not square each entry. Multiply the matrix by itself, rows by columns.',
    hintInverse:
      'Swap the entries of the main diagonal, change the signs of the others, and divide by the determinant.',
    hintMatrixEquation:
      'Matrices cannot be divided. Multiply both sides, on the left, by the inverse of the first matrix.',

    sameSize: ({ rows, columns }: { rows: number; columns: number }) =>
      `Both matrices have ${rows} rows and ${columns} columns, and so will the result.`,
    entryByEntry: ({ adding }: { adding: boolean }) =>
      `${adding ? 'Add' : 'Subtract'} the entries that are in the same place:`,
    scaleEntries: 'Multiply every entry by the number in front of its matrix:',
    crossDiagonals: 'Take the product of the main diagonal minus that of the other:',
    mindSigns: 'Finish, taking care with the signs:',
    expandRow: 'Expand along the first row, with the signs +, -, +:',
    workMinors: 'Work out each small determinant:',
    productSize: ({ first, second, result }: { first: string; second: string; result: string }) =>
      `A ${first} matrix times a ${second} matrix gives a ${result} matrix.`,
    rowsByColumns: 'Multiply each row of the first by each column of the second:',
    workEntries: 'Work out each entry:',
    squareIsProduct: 'Squaring a matrix is multiplying it by itself:',
    determinantNotZero: 'The determinant is not zero, so there is an inverse:',
    adjugate: 'Swap the main diagonal, and change the signs of the other two entries:',
    divideByDeterminant: ({ determinant }: { determinant: number }) =>
      `Divide every entry by the determinant, ${determinant}:`,
    multiplyOnTheLeft: 'Call it $A*X = B$, and multiply both sides on the left by $A^-1$:',
    unitDeterminant: 'Since $det(A) = 1$, swap the main diagonal and change the other two signs:',
    motifShifted: 'The distances between the pitches have not changed: the tune is the same, in another key.',
    motifBackwards: 'The notes come out in reverse order: musicians call it the retrograde.',
    motifUpsideDown: 'The motif is now slower and upside down: augmented and inverted.',
  },
  es: {
    findDeterminant: 'Calcula el determinante:',
    findInverse: 'Halla la inversa de esta matriz:',
    findMatrix: 'Halla la matriz $X$:',
    shiftedMotif: ({ bar, semitones }) =>
      `${spanishMotif(bar)} La segunda matriz ${semitones > 0 ? 'sube' : 'baja'} las notas. Calcula el nuevo motivo:`,
    transformedMotif: ({ bar }) => `${spanishMotif(bar)} La matriz cuadrada lo transforma. Calcula el nuevo motivo:`,

    hintMatrixSum: 'Opera elemento a elemento: cada uno va con el que ocupa su mismo lugar en la otra matriz.',
    hintScalar: 'Un número delante de una matriz multiplica a todos sus elementos. Después, opera elemento a elemento.',
    hintDeterminant: 'Multiplica los elementos de cada diagonal. Al producto de la principal réstale el de la otra.',
    hintLargeDeterminant: 'Desarrolla por una fila o una columna, alternando los signos, o usa la regla de Sarrus.',
    hintMatrixProduct:
      'Cada elemento sale de una fila de la primera matriz y una columna de la segunda: multiplica por parejas y suma.',
    hintMatrixSquared: 'No eleves cada elemento al cuadrado. Multiplica la matriz por sí misma, filas por columnas.',
    hintInverse:
      'Intercambia los elementos de la diagonal principal, cambia el signo de los otros y divide entre el determinante.',
    hintMatrixEquation:
      'Las matrices no se dividen. Multiplica los dos miembros, por la izquierda, por la inversa de la primera.',

    sameSize: ({ rows, columns }) =>
      `Las dos matrices tienen ${rows} filas y ${columns} columnas, y el resultado también.`,
    entryByEntry: ({ adding }) => `${adding ? 'Suma' : 'Resta'} los elementos que ocupan el mismo lugar:`,
    scaleEntries: 'Multiplica cada elemento por el número que precede a su matriz:',
    crossDiagonals: 'Al producto de la diagonal principal réstale el de la otra:',
    mindSigns: 'Termina, con cuidado con los signos:',
    expandRow: 'Desarrolla por la primera fila, con los signos +, -, +:',
    workMinors: 'Calcula cada determinante pequeño:',
    productSize: ({ first, second, result }) => `Una matriz ${first} por una ${second} da una matriz ${result}.`,
    rowsByColumns: 'Multiplica cada fila de la primera por cada columna de la segunda:',
    workEntries: 'Calcula cada elemento:',
    squareIsProduct: 'Elevar una matriz al cuadrado es multiplicarla por sí misma:',
    determinantNotZero: 'El determinante no es cero, así que hay inversa:',
    adjugate: 'Intercambia la diagonal principal y cambia el signo de los otros dos:',
    divideByDeterminant: ({ determinant }) => `Divide cada elemento entre el determinante, ${determinant}:`,
    multiplyOnTheLeft: 'Llámala $A*X = B$ y multiplica los dos miembros por $A^-1$ por la izquierda:',
    unitDeterminant: 'Como $det(A) = 1$, intercambia la diagonal principal y cambia los otros signos:',
    motifShifted: 'Las distancias entre las alturas no cambian: es la misma melodía en otro tono.',
    motifBackwards: 'Las notas salen en orden inverso: en música se llama retrogradación.',
    motifUpsideDown: 'El motivo queda más lento y boca abajo: aumentado e invertido.',
  },
});
