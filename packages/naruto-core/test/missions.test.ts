import { describe, expect, it } from 'vitest';
import { cumplirMision, esCopada, esDesafiante, esFactible, fallarMision } from '../src';
import { armed, holding, mission, ranked, ranksOf, tool } from './support';

describe('esDesafiante', () => {
  it.each([
    [[5, 4], 2, true],
    [[5, 4], 1, false],
    [[5, 4], 0, false],
    [[5, 5], 2, false],
    [[], 2, false],
  ])('for ranks %j at a recommended 5, with %i enemies, is %s', (ranks, enemies, expected) => {
    const mision = mission({ rangoRecomendado: 5, enemigos: ranked(...Array(enemies).fill(1)) });
    expect(esDesafiante(ranked(...ranks), mision)).toBe(expected);
  });
});

describe('esCopada', () => {
  it.each([
    ['bombas de humo', 3, true],
    ['Bomba  de Humo', 3, true],
    ['shurikens', 5, true],
    ['shúriken', 5, true],
    ['kunais', 14, true],
    ['KUNAI', 14, true],
    ['kunais', 13, false],
    ['kunais', 15, false],
    ['kunais', 5, false],
    ['sellos explosivos', 3, false],
  ])('for %s × %i is %s', (nombre, cantidad, expected) => {
    expect(esCopada(mission({ recompensa: tool(nombre, cantidad) }))).toBe(expected);
  });
});

describe('esFactible', () => {
  it.each([
    [1, true],
    [2, true],
    [3, false],
  ])('for two ninjas, with %i required, is %s', (ninjasRequeridos, expected) => {
    expect(esFactible(ranked(0, 0), mission({ ninjasRequeridos }))).toBe(expected);
  });

  it('takes more than 500 tools in place of the missing ninjas', () => {
    expect([500, 501].map((total) => esFactible(armed(total), mission({ ninjasRequeridos: 7 })))).toEqual([
      false,
      true,
    ]);
  });

  it('is false for a challenging mission, whatever the ninjas and tools', () => {
    expect(esFactible(armed(600), mission({ rangoRecomendado: 1, enemigos: ranked(0, 0) }))).toBe(false);
  });
});

describe('fallarMision', () => {
  it('drops those below the recommended rank, and only then takes 2', () => {
    expect(ranksOf(fallarMision(ranked(4, 5, 6, 9), mission({ rangoRecomendado: 5 })))).toEqual([3, 4, 7]);
  });

  it('stops at rank 0', () => {
    expect(ranksOf(fallarMision(ranked(0, 1, 2, 3), mission()))).toEqual([0, 0, 0, 1]);
  });
});

describe('cumplirMision', () => {
  it('promotes everyone and gives each the reward, up to the cap', () => {
    const team = cumplirMision([holding(1), holding(95), holding(100)], mission({ recompensa: tool('kunais', 10) }));
    expect(team).toEqual([11, 100, 100].map((cantidad) => ({ ...holding(cantidad), rango: 1 })));
  });
});
