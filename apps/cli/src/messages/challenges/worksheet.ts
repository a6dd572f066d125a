import { defineCatalog } from '../catalog';

/** The options that `worksheet` and `practice` share. */
export const syllabusText = defineCatalog({
  en: {
    topic: (topics: string) => `One topic, or several with commas: ${topics} (default: all)`,
    seed: 'Any text. The same seed and options give the same problems',
    work: (id: string) => `The work, or score file, that musical problems are about (default: ${id})`,
    beginner: 'Only what a twelve-year-old has met: up to linear equations',
    ascii: 'Draw with ASCII characters only',
    notForBeginners: (topic: string) => `--beginner cannot be used with the topic ${topic}`,
  },
  es: {
    topic: (topics) => `Un tema, o varios con comas: ${topics} (por defecto, todos)`,
    seed: 'Cualquier texto. La misma semilla con las mismas opciones da los mismos problemas',
    work: (id) => `La obra, o el archivo de partitura, de los problemas musicales (por defecto: ${id})`,
    beginner: 'Solo lo que se ha visto a los doce años: hasta ecuaciones de primer grado',
    ascii: 'Dibujar solo con caracteres ASCII',
    notForBeginners: (topic) => `--beginner no se puede usar con el tema ${topic}`,
  },
});

export const worksheetText = defineCatalog({
  en: {
    count: 'How many problems',
    id: 'Print only the problem that has this id',
    format: 'The format (default: that of the output file, else text)',
    output: 'Write to this file',
    title: 'Mathematics worksheet',
    key: 'Answer key',
    name: 'Name',
    date: 'Date',
    work: (title: string) => `Music: ${title}.`,
    seed: (seed: string) => `Seed: ${seed}.`,
    again: 'To print this sheet again:',
    unknownId: (id: string) =>
      `--id: no problem has the id "${id}". Copy it whole from an answer key, as in two-steps.k3f9`,
    needsWork: (id: string) => `--id: "${id}" is about a score file. Name that file with --work`,
    ranOut: (found: number) => `Only ${found} different problems were found for these options.`,
    written: (path: string) => `Wrote ${path}`,
  },
  es: {
    count: 'Cuántos problemas',
    id: 'Imprimir solo el problema que tiene este identificador',
    format: 'El formato (por defecto, el del archivo de salida, o text)',
    output: 'Escribir en este archivo',
    title: 'Ficha de matemáticas',
    key: 'Soluciones',
    name: 'Nombre',
    date: 'Fecha',
    work: (title) => `Obra: ${title}.`,
    seed: (seed) => `Semilla: ${seed}.`,
    again: 'Para volver a imprimir esta ficha:',
    unknownId: (id) =>
      `--id: ningún problema tiene el identificador «${id}». Cópialo entero de las soluciones, como en two-steps.k3f9`,
    needsWork: (id) => `--id: «${id}» trata de un archivo de partitura. Indica ese archivo con --work`,
    ranOut: (found) => `Solo se han encontrado ${found} problemas distintos con estas opciones.`,
    written: (path) => `Se ha escrito ${path}`,
  },
});
