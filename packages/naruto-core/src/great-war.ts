import { enemigosSinFin } from './enemies';
import type { Mision, Ninja } from './types';

const zetsu = (numero: number): Ninja => ({ nombre: `Zetsu ${numero}`, rango: 600, herramientas: [], jutsus: [] });

/**
 * The Great Ninja War, whose enemies never end.
 *
 * @example const [primero, segundo] = granGuerraNinja.enemigos; // Zetsu 1 and Zetsu 2
 */
export const granGuerraNinja: Mision = /* @__PURE__ */ Object.freeze({
  nombre: 'Gran Guerra Ninja',
  ninjasRequeridos: 100_000,
  rangoRecomendado: 100,
  enemigos: /* @__PURE__ */ enemigosSinFin(zetsu, 'Zetsu 1, Zetsu 2, Zetsu 3...'),
  recompensa: /* @__PURE__ */ Object.freeze({ nombre: 'abanico de Madara Uchiha', cantidad: 1 }),
});
