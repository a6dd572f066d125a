// The whole exercise. `exercise.ts` exports these functions behind a check of their arguments.

import { aplicar } from './checks';
import { filtrar } from './enemies';
import { mismoNombre } from './names';
import type { Equipo, Herramienta, Jutsu, Mision, Ninja } from './types';

const MAXIMO_DE_HERRAMIENTAS = 100;
const HERRAMIENTAS_SUFICIENTES = 500;
const RANGO_QUE_RESISTE = 500;
const CASTIGO = 2;
const RECOMPENSAS_COPADAS: readonly Herramienta[] = [
  { nombre: 'bombas de humo', cantidad: 3 },
  { nombre: 'shurikens', cantidad: 5 },
  { nombre: 'kunais', cantidad: 14 },
];

// Tools

export const contarHerramientas = (ninjas: Equipo): number =>
  ninjas.flatMap((ninja) => ninja.herramientas).reduce((total, { cantidad }) => total + cantidad, 0);

function guardar(herramientas: readonly Herramienta[], nueva: Herramienta): Herramienta[] {
  const igual = herramientas.find(({ nombre }) => mismoNombre(nombre, nueva.nombre));
  if (igual === undefined) return [...herramientas, nueva];
  return herramientas.with(herramientas.indexOf(igual), { ...igual, cantidad: igual.cantidad + nueva.cantidad });
}

export function obtenerHerramienta(ninja: Ninja, herramienta: Herramienta): Ninja {
  const cantidad = Math.min(herramienta.cantidad, MAXIMO_DE_HERRAMIENTAS - contarHerramientas([ninja]));
  return cantidad > 0 ? { ...ninja, herramientas: guardar(ninja.herramientas, { ...herramienta, cantidad }) } : ninja;
}

export const usarHerramienta = (ninja: Ninja, usada: string): Ninja => ({
  ...ninja,
  herramientas: ninja.herramientas.filter(({ nombre }) => !mismoNombre(nombre, usada)),
});

// Missions

const estaALaAltura = (ninja: Ninja, mision: Mision): boolean => ninja.rango >= mision.rangoRecomendado;

/** Counting would never end in the Great War, so it only asks for a second enemy. */
const sonAlMenosDos = ([, segundo]: Iterable<Ninja>): boolean => segundo !== undefined;

export const esDesafiante = (equipo: Equipo, mision: Mision): boolean =>
  equipo.some((ninja) => !estaALaAltura(ninja, mision)) && sonAlMenosDos(mision.enemigos);

export const esCopada = ({ recompensa }: Mision): boolean =>
  RECOMPENSAS_COPADAS.some(
    ({ nombre, cantidad }) => cantidad === recompensa.cantidad && mismoNombre(nombre, recompensa.nombre),
  );

export const sonSuficientes = (equipo: Equipo, mision: Mision): boolean => equipo.length >= mision.ninjasRequeridos;

export const vanBienArmados = (equipo: Equipo): boolean => contarHerramientas(equipo) > HERRAMIENTAS_SUFICIENTES;

export const esFactible = (equipo: Equipo, mision: Mision): boolean =>
  !esDesafiante(equipo, mision) && (sonSuficientes(equipo, mision) || vanBienArmados(equipo));

const cambiarRango = (ninja: Ninja, cambio: number): Ninja => ({ ...ninja, rango: Math.max(0, ninja.rango + cambio) });

export const fallarMision = (equipo: Equipo, mision: Mision): Ninja[] =>
  equipo.filter((ninja) => estaALaAltura(ninja, mision)).map((ninja) => cambiarRango(ninja, -CASTIGO));

export const cumplirMision = (equipo: Equipo, mision: Mision): Ninja[] =>
  equipo.map((ninja) => obtenerHerramienta(cambiarRango(ninja, +1), mision.recompensa));

// Jutsus

export const clonesDeSombra =
  (clones: number): Jutsu =>
  (mision) => ({ ...mision, ninjasRequeridos: Math.max(1, mision.ninjasRequeridos - clones) });

const resiste = (enemigo: Ninja): boolean => enemigo.rango >= RANGO_QUE_RESISTE;

export const fuerzaDeUnCentenar: Jutsu = (mision) => ({ ...mision, enemigos: filtrar(mision.enemigos, resiste) });

export function ejecutarMision(equipo: Equipo, original: Mision): Ninja[] {
  const mision = equipo.flatMap((ninja) => ninja.jutsus).reduce(aplicar, original);
  const desenlace = esCopada(mision) || esFactible(equipo, mision) ? cumplirMision : fallarMision;
  return desenlace(equipo, mision);
}
