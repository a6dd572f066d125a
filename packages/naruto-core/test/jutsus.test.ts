import { describe, expect, it } from 'vitest';
import { clonesDeSombra, ejecutarMision, fuerzaDeUnCentenar } from '../src';
import { mission, ninja, ranked, ranksOf, tool } from './support';

describe('the jutsus', () => {
  it.each([
    [0, 5],
    [3, 2],
    [4, 1],
    [5, 1],
    [99, 1],
  ])('%i clones leave %i of 5 ninjas required', (clones, ninjasRequeridos) => {
    expect(clonesDeSombra(clones)(mission({ ninjasRequeridos: 5 }))).toEqual(mission({ ninjasRequeridos }));
  });

  it('strength removes 499 and keeps 500, and an array stays an array', () => {
    const enemigos = ranked(499, 500, 0, 501);
    expect(fuerzaDeUnCentenar(mission({ enemigos }))).toEqual(mission({ enemigos: [enemigos[1], enemigos[3]] }));
  });

  it('serialise as they are written', () => {
    expect(JSON.stringify([fuerzaDeUnCentenar, clonesDeSombra(3)])).toBe('["fuerzaDeUnCentenar",{"clonesDeSombra":3}]');
  });
});

describe('ejecutarMision', () => {
  const hard = mission({ ninjasRequeridos: 4, rangoRecomendado: 3, enemigos: ranked(10, 600) });
  const pair = (first, second) => [ninja({ rango: 5, jutsus: first }), ninja({ rango: 1, jutsus: second })];

  it('judges the mission that all the jutsus leave', () => {
    expect(ranksOf(ejecutarMision(pair([clonesDeSombra(2)], [fuerzaDeUnCentenar]), hard))).toEqual([6, 2]);
    expect(ranksOf(ejecutarMision(pair([clonesDeSombra(2)], []), hard))).toEqual([3]);
    expect(ranksOf(ejecutarMision(pair([], [fuerzaDeUnCentenar]), hard))).toEqual([3]);
  });

  it('accomplishes a cool mission that is not feasible', () => {
    expect(ranksOf(ejecutarMision(pair([], []), { ...hard, recompensa: tool('kunais', 14) }))).toEqual([6, 2]);
  });

  it("applies a user's jutsus in team order, and pays the reward that they leave", () => {
    const reward = (change) => (m) => ({ ...m, recompensa: tool('oro', change(m.recompensa.cantidad)) });
    const team = pair([reward((n) => n + 1), reward((n) => n * 10)], [reward((n) => n + 3)]);
    expect(ejecutarMision(team, mission())[0].herramientas).toEqual([tool('oro', 23)]);
  });

  it('fails by the recommended rank that the jutsus leave', () => {
    const halve = (m) => ({ ...m, rangoRecomendado: m.rangoRecomendado / 4 });
    expect(ranksOf(ejecutarMision(pair([halve], []), hard))).toEqual([3, 0]);
  });

  it('reads each enemy for one use of strength, however many ninjas know it', () => {
    let reads = 0;
    const watched = {
      nombre: 'Pain',
      get rango() {
        reads++;
        return 900;
      },
    };
    const readsBy = (size) => {
      reads = 0;
      ejecutarMision(Array(size).fill(ninja({ jutsus: [fuerzaDeUnCentenar] })), mission({ enemigos: [watched] }));
      return reads;
    };
    expect(readsBy(1)).toBeGreaterThan(0);
    expect(readsBy(1000)).toBe(readsBy(1));
  });
});
