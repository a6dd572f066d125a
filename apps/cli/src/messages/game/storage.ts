import { defineCatalog } from '../catalog';

export const storageText = defineCatalog({
  en: {
    cannotWrite: (cause: string) => `Progress cannot be saved, but you can play on (${cause}).`,
    keptAside: (path: string) => `A damaged file was kept aside as ${path}`,
    damaged: (path: string) => `A damaged file was left out, and not touched: ${path}`,
    newer: (path: string) => `A file from a newer version was left out, and not touched: ${path}`,
    noSave: (name: string) => `there is no saved game for ${name}`,
    resumeWhom: '--resume needs --name when several players have saved games',
    noSaves: 'there is no saved game',
    savedPlayers: (names: string) => `Saved games: ${names}.`,
    notDataFolder: 'no games were found in this folder, nor in those inside it',
  },
  es: {
    cannotWrite: (cause) => `No se puede guardar el progreso, pero puedes seguir jugando (${cause}).`,
    keptAside: (path) => `Se ha apartado un archivo dañado como ${path}`,
    damaged: (path) => `Se ha omitido, sin tocarlo, un archivo dañado: ${path}`,
    newer: (path) => `Se ha omitido, sin tocarlo, un archivo de una versión más nueva: ${path}`,
    noSave: (name) => `no hay ninguna partida guardada de ${name}`,
    resumeWhom: '--resume necesita --name cuando varios jugadores tienen partidas guardadas',
    noSaves: 'no hay ninguna partida guardada',
    savedPlayers: (names) => `Partidas guardadas: ${names}.`,
    notDataFolder: 'no hay partidas en esta carpeta ni en las que contiene',
  },
});
