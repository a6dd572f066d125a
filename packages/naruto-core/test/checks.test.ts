import { describe, expect, it } from 'vitest';
import * as naruto from '../src';
import { mission, ninja, tool } from './support';

const { crearHerramienta, crearMision, crearNinja } = naruto;
const recompensa = tool('pergaminos', 1);
const named = (code, field) =>
  expect.objectContaining({ name: 'NarutoError', code, values: expect.objectContaining({ field }) });

describe('the constructors', () => {
  it('supply defaults', () => {
    expect(crearNinja({ nombre: 'Naruto' })).toEqual(ninja());
    expect(crearMision({ nombre: 'Rescate', recompensa })).toEqual(mission());
    expect(crearHerramienta({ nombre: 'pergaminos' })).toEqual(recompensa);
  });

  it('merge tools of one name', () => {
    const herramientas = [tool('Kunai', 1), tool('sellos', 2), tool('kunais', 3)];
    expect(crearNinja({ nombre: 'Tenten', herramientas }).herramientas).toEqual([tool('Kunai', 4), tool('sellos', 2)]);
  });

  describe.each([-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, '3', null])('given %s', (bad) => {
    it.each([
      ['ninja.rango', () => crearNinja({ nombre: 'N', rango: bad })],
      ['ninja.herramientas[0].cantidad', () => crearNinja({ nombre: 'N', herramientas: [tool('kunais', bad)] })],
      ['herramienta.cantidad', () => crearHerramienta(tool('kunais', bad))],
      ['mision.ninjasRequeridos', () => crearMision(mission({ ninjasRequeridos: bad }))],
      ['mision.rangoRecomendado', () => crearMision(mission({ rangoRecomendado: bad }))],
      ['mision.enemigos[0].rango', () => crearMision(mission({ enemigos: [ninja({ rango: bad })] }))],
      ['mision.recompensa.cantidad', () => crearMision(mission({ recompensa: tool('kunais', bad) }))],
      ['clones', () => naruto.clonesDeSombra(bad)],
    ])('name %s', (field, make) => {
      expect(make).toThrow(named('bad-number', field));
    });
  });
});

describe('the functions', () => {
  it.each([
    ['bad-shape', 'equipo', () => naruto.ejecutarMision(ninja(), mission())],
    ['bad-shape', 'mision', () => naruto.esCopada(undefined)],
    ['bad-shape', 'nombre', () => naruto.usarHerramienta(ninja(), recompensa)],
    ['bad-shape', 'equipo[0].jutsus[0]', () => naruto.ejecutarMision([ninja({ jutsus: ['rasengan'] })], mission())],
    ['bad-shape', 'jutsu(mision)', () => naruto.ejecutarMision([ninja({ jutsus: [() => {}] })], mission())],
    ['bad-shape', 'mision.enemigos', () => naruto.esDesafiante([], mission({ enemigos: 2 }))],
    ['bad-shape', 'mision.enemigos', () => crearMision(mission({ enemigos: [ninja()].values() }))],
    ['bad-number', 'equipo[1].rango', () => naruto.esFactible([ninja(), ninja({ rango: -1 })], mission())],
    ['bad-number', 'herramienta.cantidad', () => naruto.obtenerHerramienta(ninja(), tool('kunais', -1))],
    ['bad-number', 'mision.rangoRecomendado', () => naruto.fallarMision([], mission({ rangoRecomendado: undefined }))],
    [
      'bad-number',
      'mision.enemigos[0].rango',
      () => naruto.fuerzaDeUnCentenar(mission({ enemigos: [{ nombre: '' }] })),
    ],
  ])('throw %s for %s', (code, field, call) => {
    expect(call).toThrow(named(code, field));
  });
});
