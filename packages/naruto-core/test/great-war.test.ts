import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import {
  clonesDeSombra,
  ejecutarMision,
  enemigosSinFin,
  esCopada,
  esDesafiante,
  explicarMision,
  fuerzaDeUnCentenar,
  granGuerraNinja,
} from '../src';
import { mission, ninja, ranked, ranksOf, tool } from './support';

/** The Great War, counting the enemies pulled from it. */
function watchedWar() {
  const watch = { pulled: 0 };
  const enemigos = {
    *[Symbol.iterator]() {
      for (const zetsu of granGuerraNinja.enemigos) {
        watch.pulled++;
        yield zetsu;
      }
    },
  };
  return { watch, war: { ...granGuerraNinja, enemigos } };
}

describe('granGuerraNinja', () => {
  it('is the mission of the exercise', () => {
    expect(granGuerraNinja).toMatchObject({
      ninjasRequeridos: 100_000,
      rangoRecomendado: 100,
      recompensa: tool('abanico de Madara Uchiha', 1),
    });
  });

  it('can be read again from the start', () => {
    const [first, , third] = granGuerraNinja.enemigos;
    const [again] = granGuerraNinja.enemigos;
    expect([first, third, again]).toEqual([1, 3, 1].map((n) => ninja({ nombre: `Zetsu ${n}`, rango: 600 })));
  });

  it('prints and serialises, filtered or not', () => {
    for (const war of [granGuerraNinja, fuerzaDeUnCentenar(granGuerraNinja)]) {
      expect(JSON.stringify(war)).toContain('Zetsu 1, Zetsu 2');
      expect(inspect(war, { depth: null })).toContain('Zetsu 1, Zetsu 2');
    }
  });

  it.each([
    ['esDesafiante, with a novice', (war) => esDesafiante(ranked(100, 99), war), true, 2],
    ['esDesafiante, with veterans', (war) => esDesafiante(ranked(100, 100), war), false, 0],
    ['esCopada', (war) => esCopada(war), false, 0],
    ['fuerzaDeUnCentenar', (war) => fuerzaDeUnCentenar(war).nombre, 'Gran Guerra Ninja', 0],
    ['esDesafiante after strength', (war) => esDesafiante(ranked(0), fuerzaDeUnCentenar(war)), true, 2],
    ['ejecutarMision', (war) => ejecutarMision([ninja({ jutsus: [fuerzaDeUnCentenar] })], war), [], 2],
    ['explicarMision', (war) => explicarMision([ninja({ jutsus: [fuerzaDeUnCentenar] })], war).motivo, 'desafiante', 2],
  ])('%s ends, having pulled only what it needs', (_, ask, answer, pulled) => {
    const { watch, war } = watchedWar();
    expect([ask(war), watch.pulled]).toEqual([answer, pulled]);
  });

  it('is won by one veteran with 99,999 clones, and not with one fewer', () => {
    const after = (clones) =>
      ejecutarMision([ninja({ rango: 100, jutsus: [clonesDeSombra(clones)] })], granGuerraNinja);
    expect([after(99_999), after(99_998)].map(ranksOf)).toEqual([[101], [98]]);
  });

  it('is fought by 100,000 who all use strength, without overflowing the stack', () => {
    const army = Array(100_000).fill(ninja({ rango: 100, jutsus: [fuerzaDeUnCentenar] }));
    expect(ranksOf(ejecutarMision(army, granGuerraNinja))).toEqual(Array(100_000).fill(101));
    expect(ejecutarMision([...army, ninja()], granGuerraNinja)).toHaveLength(100_000);
  });
});

describe('weak enemies', () => {
  const [weak, strong] = ranked(499, 500);
  const challenges = (enemigos) =>
    esDesafiante(ranked(0), fuerzaDeUnCentenar(mission({ rangoRecomendado: 1, enemigos })));

  it('in endless supply give a named error after a million looks', () => {
    let looks = 0;
    const endless = enemigosSinFin((n) => {
      looks = n;
      return weak;
    });
    expect(() => challenges(endless)).toThrow(
      expect.objectContaining({ name: 'NarutoError', code: 'endless-weak-enemies', values: { looks: 1_000_000 } }),
    );
    expect(looks).toBe(1_000_000);
  });

  it('are counted afresh after each strong one', () => {
    expect(challenges(enemigosSinFin((n) => (n % 1_000_000 === 0 ? strong : weak)))).toBe(true);
  });

  it('in a finite list have no limit', () => {
    expect(challenges([...Array(1_000_001).fill(weak), strong, strong])).toBe(true);
  });
});
