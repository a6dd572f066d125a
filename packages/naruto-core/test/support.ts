// Plain literals, so that the tests do not lean on the constructors.
export const tool = (nombre, cantidad) => ({ nombre, cantidad });
export const ninja = (fields = {}) => ({ nombre: 'Naruto', rango: 0, herramientas: [], jutsus: [], ...fields });
export const ranked = (...ranks) => ranks.map((rango, index) => ninja({ nombre: `Ninja ${index}`, rango }));
export const holding = (cantidad) => ninja({ herramientas: [tool('kunais', cantidad)] });
export const armed = (total) => [...Array(5).fill(holding(100)), holding(total - 500)];
export const ranksOf = (ninjas) => [...ninjas].map(({ rango }) => rango);
export const mission = (fields = {}) => ({
  nombre: 'Rescate',
  ninjasRequeridos: 1,
  rangoRecomendado: 0,
  enemigos: [],
  recompensa: tool('pergaminos', 1),
  ...fields,
});
