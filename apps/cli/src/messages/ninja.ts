import type { Motivo } from '@laberinto/naruto-core';
import { count, defineCatalog } from './catalog';

/** The figures behind a mission's outcome. */
interface Figures {
  readonly ninjas: number;
  readonly required: number;
  readonly tools: number;
  readonly rank: number;
  /** The first ninja below the recommended rank. */
  readonly novice: string;
}

type Outcomes = Readonly<Record<Motivo, (figures: Figures) => string>>;

const outcomes = defineCatalog<Outcomes>({
  en: {
    'sin-equipo': () => 'Failed: there is nobody left in the team to attempt it.',
    copada: () => 'Accomplished: the reward makes it a cool mission, and those always succeed.',
    desafiante: ({ novice, rank }) =>
      `Failed: it is challenging, as ${novice} is below rank ${rank} and there are two enemies or more.`,
    'ninjas-suficientes': ({ ninjas, required }) =>
      `Accomplished: it is not challenging, and the team has ${count(ninjas, 'ninja')} for the ${required} required.`,
    'herramientas-suficientes': ({ ninjas, required, tools }) =>
      `Accomplished: it is not challenging, and ${tools} tools (over 500) make up for having ${ninjas} of the ${required} ninjas required.`,
    'faltan-ninjas-y-herramientas': ({ ninjas, required, tools }) =>
      `Failed: the team has ${ninjas} of the ${required} ninjas required, and only ${count(tools, 'tool')} (it would take over 500).`,
  },
  es: {
    'sin-equipo': () => 'Fallada: no queda nadie en el equipo para intentarla.',
    copada: () => 'Cumplida: la recompensa la hace copada, y esas siempre se cumplen.',
    desafiante: ({ novice, rank }) =>
      `Fallada: es desafiante, porque ${novice} no llega al rango ${rank} y hay dos enemigos o más.`,
    'ninjas-suficientes': ({ ninjas, required }) =>
      `Cumplida: no es desafiante, requiere ${count(required, 'ninja')} y el equipo tiene ${ninjas}.`,
    'herramientas-suficientes': ({ ninjas, required, tools }) =>
      `Cumplida: no es desafiante, y ${tools} herramientas (más de 500) compensan tener ${ninjas} de los ${required} ninjas requeridos.`,
    'faltan-ninjas-y-herramientas': ({ ninjas, required, tools }) =>
      `Fallada: el equipo tiene ${ninjas} de los ${required} ninjas requeridos, y solo ${count(tools, 'herramienta')} (harían falta más de 500).`,
  },
});

export const ninjaText = defineCatalog({
  en: {
    run: 'Play a campaign and tell its story',
    file: 'A YAML or JSON file of {equipo, misiones}, or - for standard input',
    all: 'Tell every mission, jutsu and ninja, however many',
    example: 'Print a campaign file to start from',
    exampleNotes: [
      'A ninja campaign. Save it, change it and play it: laberinto ninja run FILE',
      'Empty lists and rank 0 may be left out.',
      'Each mission is met by the team that the last one left.',
    ],
    unknownJutsu: (name: string, guess: string | undefined) =>
      `unknown jutsu "${name}". ${guess ? `Did you mean "${guess}"?` : 'The jutsus are fuerzaDeUnCentenar and {clonesDeSombra: 3}.'}`,
    jutsuForm: 'write one jutsu per item, as fuerzaDeUnCentenar or as {clonesDeSombra: 3}',
    unknownMission: (name: string, close: boolean) =>
      `unknown mission "${name}". ${close ? 'Did you mean "granGuerraNinja"?' : 'Only granGuerraNinja goes by name; write any other out, with its keys.'}`,
    tooLong: (limit: number) =>
      `the ninjas, with their tools and jutsus, times the missions come to more than the limit of ${limit}`,
    team: 'The team',
    finalTeam: 'The team at the end',
    nobody: 'Nobody.',
    rank: (rank: number) => `rank ${rank}`,
    noTools: 'no tools',
    mission: (number: number, name: string) => `Mission ${number}: ${name}`,
    terms: (ninjas: number, rank: number, reward: string) =>
      `Requires ${count(ninjas, 'ninja')}; recommended rank ${rank}. Reward: ${reward}.`,
    enemies: (names: string) => `Enemies: ${names || 'none'}.`,
    endless: 'and so on without end',
    uses: (ninja: string, jutsu: string, effect: string) => `${ninja} uses ${jutsu}: ${effect}.`,
    noEffect: 'nothing changes',
    fewerNeeded: (before: number, after: number) => `the ninjas required go from ${before} to ${after}`,
    defeats: (names: string) => `it removes ${names}`,
    zetsusResist: 'every Zetsu, at rank 600, withstands it',
    outcomes: outcomes.en,
    leaves: (name: string, rank: number) => `${name}, at rank ${rank}, leaves the team.`,
    falls: (name: string, from: number, to: number) =>
      from === to ? `${name} stays at rank 0.` : `${name} falls from rank ${from} to ${to}.`,
    rises: (name: string, rank: number, gain: string, capped: boolean) =>
      `${name} rises to rank ${rank}${gain && ` and gets ${gain}`}${capped ? ', and has no room for more tools' : ''}.`,
    total: (accomplished: number, missions: number) => `Missions accomplished: ${accomplished} of ${missions}.`,
    andMore: (omitted: number) => `and ${omitted} more`,
    moreNinjas: (omitted: number) => `... and ${omitted} more ninjas (--all shows them)`,
    moreJutsus: (omitted: number) => `... and ${omitted} more jutsus (--all shows them)`,
    moreMissions: (omitted: number) => `... and ${count(omitted, 'more mission')} (--all shows every one)`,
  },
  es: {
    run: 'Jugar una campaña y contar su historia',
    file: 'Un archivo YAML o JSON con {equipo, misiones}, o - para la entrada estándar',
    all: 'Contar cada misión, jutsu y ninja, por muchos que sean',
    example: 'Imprimir un archivo de campaña para empezar',
    exampleNotes: [
      'Una campaña ninja. Guárdala, cámbiala y juégala: laberinto ninja run ARCHIVO',
      'Puedes omitir las listas vacías y el rango 0.',
      'Cada misión la afronta el equipo que dejó la anterior.',
    ],
    unknownJutsu: (name, guess) =>
      `jutsu desconocido «${name}». ${guess ? `¿Querías decir «${guess}»?` : 'Los jutsus son fuerzaDeUnCentenar y {clonesDeSombra: 3}.'}`,
    jutsuForm: 'escribe un jutsu por elemento, como fuerzaDeUnCentenar o como {clonesDeSombra: 3}',
    unknownMission: (name, close) =>
      `misión desconocida «${name}». ${close ? '¿Querías decir «granGuerraNinja»?' : 'Solo granGuerraNinja va por su nombre; escribe las demás completas, con sus claves.'}`,
    tooLong: (limit) =>
      `los ninjas, con sus herramientas y jutsus, multiplicados por las misiones superan el límite de ${limit}`,
    team: 'El equipo',
    finalTeam: 'El equipo al final',
    nobody: 'Nadie.',
    rank: (rank) => `rango ${rank}`,
    noTools: 'sin herramientas',
    mission: (number, name) => `Misión ${number}: ${name}`,
    terms: (ninjas, rank, reward) =>
      `Requiere ${count(ninjas, 'ninja')}; rango recomendado ${rank}. Recompensa: ${reward}.`,
    enemies: (names) => `Enemigos: ${names || 'ninguno'}.`,
    endless: 'y así sin fin',
    uses: (ninja, jutsu, effect) => `${ninja} usa ${jutsu}: ${effect}.`,
    noEffect: 'nada cambia',
    fewerNeeded: (before, after) => `los ninjas requeridos pasan de ${before} a ${after}`,
    defeats: (names) => `elimina a ${names}`,
    zetsusResist: 'todos los Zetsu, de rango 600, la resisten',
    outcomes: outcomes.es,
    leaves: (name, rank) => `${name}, de rango ${rank}, deja el equipo.`,
    falls: (name, from, to) =>
      from === to ? `${name} sigue en el rango 0.` : `${name} baja del rango ${from} al ${to}.`,
    rises: (name, rank, gain, capped) =>
      `${name} sube al rango ${rank}${gain && ` y recibe ${gain}`}${capped ? '; no le caben más herramientas' : ''}.`,
    total: (accomplished, missions) => `Misiones cumplidas: ${accomplished} de ${missions}.`,
    andMore: (omitted) => `y ${omitted} más`,
    moreNinjas: (omitted) => `... y ${omitted} ninjas más (--all los muestra)`,
    moreJutsus: (omitted) => `... y ${omitted} jutsus más (--all los muestra)`,
    moreMissions: (omitted) => `... y ${count(omitted, 'misión', 'misiones')} más (--all las muestra todas)`,
  },
});
