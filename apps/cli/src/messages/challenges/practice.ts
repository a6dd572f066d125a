import { count, defineCatalog } from '../catalog';

/** What may be typed instead of an answer, in either language, without accents. */
export const PRACTICE_WORDS = {
  hint: ['hint', 'pista'],
  skip: ['skip', 'saltar', 'pasar'],
  quit: ['quit', 'exit', 'salir'],
  help: ['help', 'ayuda', '?'],
} as const;

export const practiceText = defineCatalog({
  en: {
    count: 'Stop after this many problems (default: when you quit)',
    welcome: 'Practice, with no lives to lose. The problems get harder as you get them right.',
    help: 'Type your answer, or: hint, skip, quit.',
    heading: (number: number, topic: string, level: number, levels: number) =>
      `Problem ${number}: ${topic}, level ${level} of ${levels}`,
    hint: (hint: string) => `Hint: ${hint}`,
    readAs: (formula: string) => `Read as: ${formula}`,
    right: 'Right!',
    streak: (streak: number) => `Right! That is ${streak} in a row.`,
    wrong: 'Not this time.',
    solution: 'This is how it is solved:',
    ranOut: 'No new problem is left at this level.',
    summary: 'Summary',
    nothingDone: 'No problem was answered.',
    score: (right: number, answered: number) =>
      `Right: ${right} of ${answered} (${Math.round((100 * right) / answered)}%)`,
    topicScore: (topic: string, right: number, answered: number) => `${topic}: ${right} of ${answered}`,
    extras: (hints: number, skipped: number, streak: number) =>
      `Longest streak: ${streak}. Hints: ${hints}. Skipped: ${skipped}.`,
    hardest: (topic: string, level: number, levels: number) =>
      `Hardest problem solved: ${topic}, level ${level} of ${levels}`,
    slips: 'To watch out for:',
    slip: (name: string, times: number) => `${name} (${count(times, 'time')})`,
    seed: (seed: string) => `Seed: ${seed}`,
  },
  es: {
    count: 'Terminar tras este número de problemas (por defecto, al salir)',
    welcome: 'Práctica, sin vidas que perder. Los problemas se complican a medida que aciertas.',
    help: 'Escribe tu respuesta, o bien: pista, saltar, salir.',
    heading: (number, topic, level, levels) => `Problema ${number}: ${topic}, nivel ${level} de ${levels}`,
    hint: (hint) => `Pista: ${hint}`,
    readAs: (formula) => `Se ha leído: ${formula}`,
    right: '¡Correcto!',
    streak: (streak) => `¡Correcto! Llevas ${streak} seguidos.`,
    wrong: 'Esta vez no.',
    solution: 'Se resuelve así:',
    ranOut: 'No quedan problemas nuevos de este nivel.',
    summary: 'Resumen',
    nothingDone: 'No has respondido a ningún problema.',
    score: (right, answered) => `Aciertos: ${right} de ${answered} (${Math.round((100 * right) / answered)} %)`,
    topicScore: (topic, right, answered) => `${topic}: ${right} de ${answered}`,
    extras: (hints, skipped, streak) => `Mejor racha: ${streak}. Pistas: ${hints}. Saltados: ${skipped}.`,
    hardest: (topic, level, levels) => `Problema más difícil resuelto: ${topic}, nivel ${level} de ${levels}`,
    slips: 'Errores que conviene vigilar:',
    slip: (name, times) => `${name} (${count(times, 'vez', 'veces')})`,
    seed: (seed) => `Semilla: ${seed}`,
  },
});
