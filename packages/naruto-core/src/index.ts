export type { Cambio } from './changes';
export { crearHerramienta, crearMision, crearNinja } from './create';
export { enemigosSinFin } from './enemies';
export { NarutoError, type NarutoErrorCode, type NarutoErrorValues } from './errors';
export {
  clonesDeSombra,
  cumplirMision,
  ejecutarMision,
  esCopada,
  esDesafiante,
  esFactible,
  fallarMision,
  fuerzaDeUnCentenar,
  obtenerHerramienta,
  usarHerramienta,
} from './exercise';
export { type Destino, type Explicacion, explicarMision, explicarMisiones, type Motivo, type Paso } from './explain';
export { granGuerraNinja } from './great-war';
export type { Equipo, Herramienta, Jutsu, Mision, Ninja } from './types';
