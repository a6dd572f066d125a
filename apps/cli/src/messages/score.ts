import { count, defineCatalog } from './catalog';

export const scoreText = defineCatalog({
  en: {
    notes: 'List the notes that sound, in the order in which they are played',
    check: 'Find bars that do not add up and signs that lead nowhere',
    source: 'An ABC or MusicXML file, - for standard input, or the id of a built-in work',
    sources: 'ABC or MusicXML files, - for standard input, or ids of built-in works',
    tuneOption: 'The tune of an ABC collection, by position from 1 or by title',
    partOption: 'The part, by position from 1 or by name',
    barsOption: 'The written bars, from 1, such as 5-12',
    writtenOption: 'Follow no repeat or jump',

    badBars: (value: string) => `--bars must be a range such as 5-12, 5- or 5, counting from 1, not "${value}"`,
    noSuchWork: (name: string, similar: string | undefined) =>
      `"${name}" is neither a file nor a built-in work. ${similar ? `Did you mean ${similar}?` : 'See "laberinto works".'}`,
    empty: 'the file is empty',
    notScore: 'this is neither ABC (it has no X: or K: line) nor MusicXML; export the score as MusicXML',
    noSuchTune: (wanted: string, tunes: number) => `there is no tune "${wanted}"; the file has ${count(tunes, 'tune')}`,
    noSuchPart: (wanted: string, parts: string) => `there is no part "${wanted}"; the parts are: ${parts}`,
    noSuchBar: (bar: number, bars: number) => `there is no bar ${bar}; the score has ${count(bars, 'bar')}`,
    firstOfMany: (tunes: number) => `using the first of ${tunes} tunes; choose another with --tune`,
    moreWarnings: (more: number) => `${count(more, 'more warning')}; "laberinto score check" lists them`,

    noGame: (cause: string) => `cannot make a game: ${cause}`,
    noNotes: 'there are no pitched notes; try other --bars, or another --part or --tune',
    noMeter: 'it has no time signature, and the challenges ask about its bars; in ABC, add a line such as M:4/4',
    noBarLines: 'it has no bar lines to cut it at',

    place: { tune: 'tune', part: 'part', bar: 'bar', line: 'line', column: 'column' },
    order: (bars: string) => `Bars played: ${bars}`,
    noteColumns: ['Bar', 'Part', 'Onset', 'Duration', 'Pitch', 'MIDI'],
    checked: (problems: number, tunes: number) =>
      `${problems === 0 ? 'No problems' : count(problems, 'problem')} in ${count(tunes, 'tune')}.`,
  },
  es: {
    notes: 'Listar las notas que suenan, en el orden en que se tocan',
    check: 'Buscar compases que no cuadran y signos que no llevan a ninguna parte',
    source: 'Un archivo ABC o MusicXML, - para la entrada estándar, o el id de una obra incluida',
    sources: 'Archivos ABC o MusicXML, - para la entrada estándar, o ids de obras incluidas',
    tuneOption: 'La pieza de una colección ABC, por su posición desde 1 o por su título',
    partOption: 'La parte, por su posición desde 1 o por su nombre',
    barsOption: 'Los compases escritos, desde 1, como 5-12',
    writtenOption: 'No seguir repeticiones ni saltos',

    badBars: (value) => `--bars debe ser un intervalo como 5-12, 5- o 5, contando desde 1, no «${value}»`,
    noSuchWork: (name, similar) =>
      `«${name}» no es un archivo ni una obra incluida. ${similar ? `¿Quisiste decir ${similar}?` : 'Consulta «laberinto works».'}`,
    empty: 'el archivo está vacío',
    notScore: 'no es ABC (no tiene ninguna línea X: ni K:) ni MusicXML; exporta la partitura como MusicXML',
    noSuchTune: (wanted, tunes) => `no existe la pieza «${wanted}»; el archivo tiene ${count(tunes, 'pieza')}`,
    noSuchPart: (wanted, parts) => `no existe la parte «${wanted}»; las partes son: ${parts}`,
    noSuchBar: (bar, bars) => `no existe el compás ${bar}; la partitura tiene ${count(bars, 'compás', 'compases')}`,
    firstOfMany: (tunes) => `se usa la primera de ${tunes} piezas; elige otra con --tune`,
    moreWarnings: (more) => `${count(more, 'aviso')} más; «laberinto score check» los muestra`,

    noGame: (cause) => `no sirve para una partida: ${cause}`,
    noNotes: 'no hay notas con altura; prueba con otros valores de --bars, --part o --tune',
    noMeter:
      'no tiene indicación de compás, y los desafíos preguntan por sus compases; en ABC, añade una línea como M:4/4',
    noBarLines: 'no tiene barras de compás por las que dividirla',

    place: { tune: 'pieza', part: 'parte', bar: 'compás', line: 'línea', column: 'columna' },
    order: (bars) => `Compases que se tocan: ${bars}`,
    noteColumns: ['Compás', 'Parte', 'Inicio', 'Duración', 'Altura', 'MIDI'],
    checked: (problems, tunes) =>
      `${problems === 0 ? 'Ningún problema' : count(problems, 'problema')} en ${count(tunes, 'pieza')}.`,
  },
});
