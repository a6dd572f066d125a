import { checkName, checkRanked, demand } from './checks';
import { NarutoError } from './errors';
import type { Ninja } from './types';

/** How many enemies in a row a lazy filter discards before it gives up. */
const MAX_LOOKS = 1_000_000;

type Condition = (enemigo: Ninja) => boolean;

/** Filtering twice changes nothing. Knowing so spares a large team a pass each, or a tower of 100,000 generators. */
const filteredBy = new WeakMap<Iterable<Ninja>, Condition>();

/** Printing and serialising see the description alone, so neither reads an enemy. */
function lazy(descripcion: string, read: () => Iterator<Ninja>): Iterable<Ninja> {
  return Object.freeze({ descripcion, [Symbol.iterator]: read });
}

/**
 * An endless supply of enemies, made on demand from their number (1, 2, 3…) each time that it is read.
 *
 * @example const [primero] = enemigosSinFin((n) => crearNinja({ nombre: `Clon ${n}`, rango: n }));
 */
export function enemigosSinFin(enemigo: (numero: number) => Ninja, descripcion = 'sin fin'): Iterable<Ninja> {
  demand(typeof enemigo === 'function', 'enemigo', 'a function from a number to a ninja');
  return lazy(checkName(descripcion, 'descripcion'), function* () {
    for (let numero = 1; ; numero++) yield enemigo(numero);
  });
}

function* survivors(enemigos: Iterable<Ninja>, survives: Condition, maxLooks: number): Generator<Ninja> {
  let index = 0;
  let looks = 0;
  for (const enemigo of enemigos) {
    if (survives(checkRanked(enemigo, `mision.enemigos[${index++}]`))) {
      looks = 0;
      yield enemigo;
    } else if (++looks === maxLooks) throw new NarutoError('endless-weak-enemies', { looks });
  }
}

export const isFiniteList = (enemigos: Iterable<Ninja>): boolean => Array.isArray(enemigos) || enemigos instanceof Set;

/** Like `Array.prototype.filter`, but lazy for a supply that may be endless. */
export function filtrar(enemigos: Iterable<Ninja>, survives: Condition): Iterable<Ninja> {
  if (filteredBy.get(enemigos) === survives) return enemigos;
  const filtered = isFiniteList(enemigos)
    ? Object.freeze([...survivors(enemigos, survives, Number.POSITIVE_INFINITY)])
    : lazy(`${'descripcion' in enemigos ? enemigos.descripcion : 'enemigos'} (filtrados)`, () =>
        survivors(enemigos, survives, MAX_LOOKS),
      );
  filteredBy.set(filtered, survives);
  return filtered;
}
