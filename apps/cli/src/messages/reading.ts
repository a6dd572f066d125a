import { count, defineCatalog } from './catalog';

/** What the readers of tables and of JSON and YAML documents say. */
export const readingText = defineCatalog({
  en: {
    line: (line: number) => `line ${line}`,
    empty: 'the file is empty',
    skippedTitle: (line: number, title: string) => `line ${line} is above the header, so it was not read: "${title}"`,
    noHeader: (names: string) => `no header was found; start the table with a row such as "${names}"`,
    missingColumn: (names: readonly string[]) => `the header has no column "${names.join('" or "')}"`,
    misspelt: (written: string, name: string) => `. Is "${written}" meant to be "${name}"?`,
    repeatedColumn: (name: string) => `the header has the column "${name}" twice`,
    unclosedQuote: 'a quote opens here and is never closed',
    strayQuote: 'a quoted cell goes on after its closing quote; write a quote inside a cell as ""',
    tooManyCells: (cells: number, header: number, delimiter: string) =>
      `${count(cells, 'cell')}, but the header has ${header}; put a cell that contains ${delimiter} in quotes`,
    tab: 'a tab',
  },
  es: {
    line: (line) => `línea ${line}`,
    empty: 'el archivo está vacío',
    skippedTitle: (line, title) => `la línea ${line} está encima de la cabecera, así que no se leyó: «${title}»`,
    noHeader: (names) => `no se encontró la cabecera; empieza la tabla con una fila como «${names}»`,
    missingColumn: (names) => `a la cabecera le falta la columna «${names.join('» o «')}»`,
    misspelt: (written, name) => `. ¿«${written}» quería ser «${name}»?`,
    repeatedColumn: (name) => `la cabecera tiene dos veces la columna «${name}»`,
    unclosedQuote: 'aquí se abren unas comillas que nunca se cierran',
    strayQuote: 'una celda sigue después de cerrar sus comillas; dentro de una celda, escribe las comillas como ""',
    tooManyCells: (cells, header, delimiter) =>
      `hay ${count(cells, 'celda')}, pero la cabecera tiene ${header}; pon entre comillas la celda que contenga ${delimiter}`,
    tab: 'un tabulador',
  },
});
