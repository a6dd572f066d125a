import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as naruto from '../src';

const tools = fc.record({
  nombre: fc.constantFrom('kunais', 'Kunai', 'shurikens', 'sellos'),
  cantidad: fc.oneof(fc.nat(33), fc.constantFrom(5, 14)),
});
const jutsus = fc.oneof(fc.constant(naruto.fuerzaDeUnCentenar), fc.nat(4).map(naruto.clonesDeSombra));
const ninjas = (rango) =>
  fc
    .record({
      nombre: fc.string(),
      rango,
      herramientas: fc.array(tools, { maxLength: 3 }),
      jutsus: fc.array(jutsus, { maxLength: 2 }),
    })
    .map(naruto.crearNinja);
const teams = fc.array(ninjas(fc.nat(6)), { maxLength: 8 });
const missions = fc.record({
  nombre: fc.string(),
  ninjasRequeridos: fc.integer({ min: 1, max: 12 }),
  rangoRecomendado: fc.nat(6),
  enemigos: fc.array(ninjas(fc.integer({ min: 497, max: 502 })), { maxLength: 4 }),
  recompensa: tools,
});

const holds = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 200 });
const total = (ninja) => ninja.herramientas.reduce((sum, { cantidad }) => sum + cantidad, 0);

it('obtaining gives the sum or the cap, whichever is less', () => {
  holds(ninjas(fc.nat()), fc.nat(150), (ninja, cantidad) => {
    const after = naruto.obtenerHerramienta(ninja, { nombre: 'kunais', cantidad });
    expect(total(after)).toBe(Math.min(100, total(ninja) + cantidad));
  });
});

it('using a tool undoes obtaining it', () => {
  holds(ninjas(fc.nat()), tools, (ninja, tool) => {
    const used = naruto.usarHerramienta(naruto.obtenerHerramienta(ninja, tool), tool.nombre);
    expect(used).toEqual(naruto.usarHerramienta(ninja, tool.nombre));
  });
});

it('no campaign makes a rank negative, passes the cap, grows the team or changes its arguments', () => {
  holds(teams, fc.array(missions, { maxLength: 6 }), (equipo, misiones) => {
    const before = JSON.stringify([equipo, misiones]);
    const after = misiones.reduce(naruto.ejecutarMision, equipo);
    expect(after.filter((ninja) => ninja.rango < 0 || total(ninja) > 100)).toEqual([]);
    expect(after.length).toBeLessThanOrEqual(equipo.length);
    expect(JSON.stringify([equipo, misiones])).toBe(before);
  });
});

it('the known jutsus commute, and never make a feasible mission unfeasible', () => {
  holds(teams, missions, jutsus, jutsus, (equipo, mision, one, other) => {
    expect(one(other(mision))).toEqual(other(one(mision)));
    expect(naruto.esFactible(equipo, one(mision)) || !naruto.esFactible(equipo, mision)).toBe(true);
  });
});

it('an explained run agrees with the plain functions', () => {
  holds(teams, missions, (equipo, original) => {
    const { mision, ...explained } = naruto.explicarMision(equipo, original);
    expect(explained).toMatchObject({
      equipo: naruto.ejecutarMision(equipo, original),
      desafiante: naruto.esDesafiante(equipo, mision),
      copada: naruto.esCopada(mision),
      factible: naruto.esFactible(equipo, mision),
    });
  });
});

it('lazy enemies give the outcome that the same enemies give in an array', () => {
  holds(teams, missions, (equipo, mision) => {
    const lazy = { ...mision, enemigos: { [Symbol.iterator]: () => mision.enemigos.values() } };
    expect(naruto.ejecutarMision(equipo, lazy)).toEqual(naruto.ejecutarMision(equipo, mision));
  });
});
