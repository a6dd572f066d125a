export interface Herramienta {
  readonly nombre: string;
  readonly cantidad: number;
}

export interface Ninja {
  readonly nombre: string;
  readonly rango: number;
  readonly herramientas: readonly Herramienta[];
  readonly jutsus: readonly Jutsu[];
}

export type Equipo = readonly Ninja[];

export interface Mision {
  readonly nombre: string;
  readonly ninjasRequeridos: number;
  readonly rangoRecomendado: number;
  /** An array, or any iterable that can be read again from the start. It may be endless. */
  readonly enemigos: Iterable<Ninja>;
  readonly recompensa: Herramienta;
}

/** Any function from a mission to a mission. */
export type Jutsu = (mision: Mision) => Mision;
