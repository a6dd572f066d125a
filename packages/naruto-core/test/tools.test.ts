import { describe, expect, it } from 'vitest';
import { obtenerHerramienta, usarHerramienta } from '../src';
import { holding, ninja, tool } from './support';

describe('obtenerHerramienta', () => {
  it.each([
    [90, 9, 9],
    [90, 10, 10],
    [90, 11, 10],
    [99, 500, 1],
  ])('with %i held and %i offered, obtains %i', (held, offered, obtained) => {
    expect(obtenerHerramienta(holding(held), tool('sellos', offered)).herramientas).toEqual([
      tool('kunais', held),
      tool('sellos', obtained),
    ]);
  });

  it.each([
    [100, 5],
    [140, 5],
    [10, 0],
  ])('with %i held and %i offered, adds no entry', (held, offered) => {
    expect(obtenerHerramienta(holding(held), tool('sellos', offered))).toEqual(holding(held));
  });

  it.each(['kunais', 'KUNÁIS', ' ku nais ', 'kunai'])('merges %j under the first spelling', (nombre) => {
    expect(obtenerHerramienta(holding(2), tool(nombre, 3))).toEqual(holding(5));
  });

  it('adds once to a literal that lists a tool twice', () => {
    const kunais = tool('kunais', 1);
    expect(obtenerHerramienta(ninja({ herramientas: [kunais, kunais] }), kunais).herramientas).toEqual([
      tool('kunais', 2),
      kunais,
    ]);
  });

  it('tells other singulars and plurals apart', () => {
    const owner = ninja({ herramientas: [tool('sello', 1), tool('constructor', 1)] });
    expect(obtenerHerramienta(owner, tool('sellos', 1)).herramientas).toHaveLength(3);
  });
});

describe('usarHerramienta', () => {
  const owner = ninja({ herramientas: [tool('Bombas de humo', 3), tool('kunais', 2), tool('bomba de humo', 1)] });

  it('removes all of the tool', () => {
    expect(usarHerramienta(owner, 'bombas  de HUMO')).toEqual(holding(2));
  });

  it('changes nothing for a tool that the ninja lacks', () => {
    expect(usarHerramienta(owner, 'shurikens')).toEqual(owner);
  });
});
