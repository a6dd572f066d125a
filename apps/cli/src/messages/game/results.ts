import { defineCatalog } from '../catalog';

export const resultText = defineCatalog({
  en: {
    outcomes: { victory: 'Victory', defeat: 'Defeat' },
    timeBonus: 'Time bonus',
    rightAnswers: 'Right answers',
    bestStreak: 'Best streak',
    bestGames: (work: string, topic: string) => `Best games: ${work}, up to ${topic.toLowerCase()}`,
    headings: { player: 'Player', result: 'Result', date: 'Date', seed: 'Seed' },
    replay: 'To play this very game again, or to share it:',
    noRecords: 'No game has been finished yet.',
  },
  es: {
    outcomes: { victory: 'Victoria', defeat: 'Derrota' },
    timeBonus: 'Extra por tiempo',
    rightAnswers: 'Aciertos',
    bestStreak: 'Mejor racha',
    bestGames: (work, topic) => `Mejores partidas: ${work}, hasta ${topic.toLowerCase()}`,
    headings: { player: 'Jugador', result: 'Resultado', date: 'Fecha', seed: 'Semilla' },
    replay: 'Para repetir esta misma partida, o para compartirla:',
    noRecords: 'Aún no se ha terminado ninguna partida.',
  },
});
