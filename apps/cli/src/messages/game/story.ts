import { defineCatalog } from '../catalog';

export const GAME_NAME = 'Laberinto Partitura';

export const storyText = defineCatalog({
  en: {
    tagline: 'Mathematics opens the doors. The music does the rest.',
    opening: [
      'For five hundred years there was music in this cathedral. Then came the cult of Silencio Infinito.',
      'They broke the organ, tore the last great score to pieces, and sealed each piece in the ruins behind a riddle of numbers.',
      'Tonight you go in with a torch. Solve the riddles, and the music will sound again, bar by bar.',
    ],
    chambers: {
      nave: {
        name: 'The nave',
        line: (name: string) => `Moonlight falls through the roof, ${name}. A lectern still stands.`,
      },
      cloister: {
        name: 'The cloister',
        line: (name: string) => `${name} lights the torch. Arches circle a garden with no birds.`,
      },
      library: {
        name: 'The library',
        line: (name: string) => `The cult scraped every page clean. Mind the fallen shelves, ${name}.`,
      },
      crypt: {
        name: 'The crypt',
        line: (name: string) => `Down here the torch shrinks. Old organists hear ${name} go by.`,
      },
      apse: {
        name: 'The apse',
        line: (name: string) => `Empty stalls curve into the dark. The cult fears you now, ${name}.`,
      },
      crossing: {
        name: 'The crossing',
        line: (name: string) => `Under the dome, the organ awaits its last notes. Finish it, ${name}.`,
      },
    },
    victory: (name: string, work: string) =>
      `${name}, the organ breathes again. ${work} fills the cathedral, and Silencio Infinito is broken.`,
    defeat: (name: string) => `The torch goes out, ${name}, and the silence closes in. The score will wait for you.`,
  },
  es: {
    tagline: 'Las matemáticas abren las puertas. La música hace el resto.',
    opening: [
      'Durante quinientos años hubo música en esta catedral. Entonces llegó el culto Silencio Infinito.',
      'Rompieron el órgano, hicieron pedazos la última gran partitura y sellaron cada pedazo entre las ruinas, tras un enigma de números.',
      'Esta noche entras con una antorcha. Resuelve los enigmas y la música volverá a sonar, compás a compás.',
    ],
    chambers: {
      nave: {
        name: 'La nave',
        line: (name) => `La luna entra por el techo roto, ${name}. Aún queda un atril en pie.`,
      },
      cloister: {
        name: 'El claustro',
        line: (name) => `${name} enciende la antorcha. Los arcos rodean un jardín mudo.`,
      },
      library: {
        name: 'La biblioteca',
        line: (name) => `El culto raspó cada página. Cuidado con los estantes caídos, ${name}.`,
      },
      crypt: {
        name: 'La cripta',
        line: (name) => `Aquí la llama mengua. Los viejos organistas oyen pasar a ${name}.`,
      },
      apse: {
        name: 'El ábside',
        line: (name) => `El coro vacío se pierde en la sombra. El culto ya te teme, ${name}.`,
      },
      crossing: {
        name: 'El crucero',
        line: (name) => `Bajo la cúpula, el órgano espera sus últimas notas. Vamos, ${name}.`,
      },
    },
    victory: (name, work) =>
      `${name}, el órgano vuelve a respirar. ${work} llena la catedral y Silencio Infinito se deshace.`,
    defeat: (name) => `La antorcha se apaga, ${name}, y el silencio lo cubre todo. La partitura te esperará.`,
  },
});
