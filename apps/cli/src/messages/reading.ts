import { count, defineCatalog } from './catalog';

/** By the `yaml` library's error code, since it words its own messages in English only. */
const YAML_CAUSES = defineCatalog<Readonly<Record<string, string>>>({
  en: {
    TAB_AS_INDENT: 'indent with spaces, not tabs',
    MULTIPLE_DOCS: 'a second document starts here, and a file may hold only one',
    MISSING_CHAR: 'a quote, comma, colon or dash is missing here or above',
    BLOCK_AS_IMPLICIT_KEY: 'the next line is indented too far, or a text with ": " in it needs quotes',
    RESOURCE_EXHAUSTION: 'it is nested too deeply',
  },
  es: {
    TAB_AS_INDENT: 'usa espacios para la sangría, no tabuladores',
    MULTIPLE_DOCS: 'aquí empieza un segundo documento, y el archivo solo puede tener uno',
    MISSING_CHAR: 'aquí o más arriba faltan unas comillas, una coma, dos puntos o un guion',
    BLOCK_AS_IMPLICIT_KEY: 'la línea siguiente tiene demasiada sangría, o un texto con «: » necesita comillas',
    RESOURCE_EXHAUSTION: 'tiene demasiados niveles de anidamiento',
  },
});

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
    tooManyLines: (limit: number) => `the table is longer than the limit of ${limit} lines`,
    tooManyValues: (limit: number) => `the file holds more than the limit of ${limit} values`,
    unexpected: (found: string, expected: readonly string[]) =>
      `expected ${expected.length > 0 ? `"${expected.join('" or "')}"` : 'a key or a value'} before: ${found}`,
    endsEarly: 'the file ends in the middle of a value',
    unclosed: (bracket: string) => `"${bracket}" opens here and is never closed`,
    tooDeep: (levels: number) => `nested deeper than the limit of ${levels} levels`,
    badYaml: (code: string) =>
      `not valid YAML: ${YAML_CAUSES.en[code] ?? 'check the indentation, colons, brackets and quotes here and just above'}`,
    yamlTooLarge: (megabytes: number, parts: number) =>
      `over the limit for YAML of ${megabytes} MB, or ${parts} lines, keys and items in all; save it as JSON`,
    unknownAlias: (name: string) => `the alias *${name} has no complete anchor &${name} before it`,
    aliasBomb: (limit: number) => `the aliases stand for more than the limit of ${limit} values`,
    repeatedKey: (key: string) => `the key "${key}" is given twice`,
    missingKey: (names: readonly string[]) => `the key "${names.join('" or "')}" is missing`,
    unknownKey: (key: string, guess: string | undefined, keys: readonly string[]) =>
      `unknown key "${key}". ${guess ? `Did you mean "${guess}"?` : `The keys here are ${keys.join(', ')}.`}`,
    wrongKind: (wanted: string, found: string) => `expected ${wanted}, but found ${found}`,
    quoted: (text: string) => `"${text}"`,
    nothing: 'nothing',
    aList: 'a list',
    aRecord: 'keys and values',
    aRecordWith: (keys: readonly string[]) => `{${keys.join(', ')}}`,
    aText: 'a name',
    aNumber: 'a whole number',
    notWhole: (value: string, max: number) => `"${value}" is not a whole number from 0 to ${max}`,
    ambiguousNumber: (value: string) => `"${value}" could be decimals or thousands; write a whole number, digits only`,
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
    tooManyLines: (limit) => `la tabla supera el límite de ${limit} líneas`,
    tooManyValues: (limit) => `el archivo supera el límite de ${limit} valores`,
    unexpected: (found, expected) =>
      `se esperaba ${expected.length > 0 ? `«${expected.join('» o «')}»` : 'una clave o un valor'} antes de: ${found}`,
    endsEarly: 'el archivo termina en medio de un valor',
    unclosed: (bracket) => `aquí se abre «${bracket}» y nunca se cierra`,
    tooDeep: (levels) => `el anidamiento supera el límite de ${levels} niveles`,
    badYaml: (code) =>
      `no es YAML válido: ${YAML_CAUSES.es[code] ?? 'revisa la sangría, los dos puntos, los corchetes y las comillas aquí y justo encima'}`,
    yamlTooLarge: (megabytes, parts) =>
      `supera el límite para YAML de ${megabytes} MB, o ${parts} líneas, claves y elementos en total; guárdalo como JSON`,
    unknownAlias: (name) => `el alias *${name} no tiene antes un ancla &${name} completa`,
    aliasBomb: (limit) => `los alias superan el límite de ${limit} valores`,
    repeatedKey: (key) => `la clave «${key}» aparece dos veces`,
    missingKey: (names) => `falta la clave «${names.join('» o «')}»`,
    unknownKey: (key, guess, keys) =>
      `clave desconocida «${key}». ${guess ? `¿Querías decir «${guess}»?` : `Aquí las claves son ${keys.join(', ')}.`}`,
    wrongKind: (wanted, found) => `se esperaba ${wanted}, pero hay ${found}`,
    quoted: (text) => `«${text}»`,
    nothing: 'un valor vacío',
    aList: 'una lista',
    aRecord: 'claves y valores',
    aRecordWith: (keys) => `{${keys.join(', ')}}`,
    aText: 'un nombre',
    aNumber: 'un número entero',
    notWhole: (value, max) => `«${value}» no es un número entero de 0 a ${max}`,
    ambiguousNumber: (value) => `«${value}» puede tener decimales o miles; escribe un número entero, solo con cifras`,
  },
});
