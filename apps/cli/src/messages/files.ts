import { defineCatalog } from './catalog';

export const fileText = defineCatalog({
  en: {
    standardInput: 'standard input',
    missing: 'no such file or folder',
    isFolder: 'this is a folder, not a file',
    denied: 'permission denied',
    diskFull: 'the disk is full',
    readOnly: 'the disk is read-only',
    tooLarge: (megabytes: number) => `larger than the limit of ${megabytes} MB`,
    lineTooLong: (megabytes: number) => `a line is longer than the limit of ${megabytes} MB`,
    notText: 'this is not a text file; save it as plain text or CSV',
  },
  es: {
    standardInput: 'entrada estándar',
    missing: 'no existe el archivo o la carpeta',
    isFolder: 'es una carpeta, no un archivo',
    denied: 'permiso denegado',
    diskFull: 'el disco está lleno',
    readOnly: 'el disco es de solo lectura',
    tooLarge: (megabytes) => `supera el límite de ${megabytes} MB`,
    lineTooLong: (megabytes) => `una línea supera el límite de ${megabytes} MB`,
    notText: 'no es un archivo de texto; guárdalo como texto sin formato o CSV',
  },
});
