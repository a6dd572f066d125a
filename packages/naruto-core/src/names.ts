const SINGULARS: Readonly<Record<string, string>> = {
  bombasdehumo: 'bombadehumo',
  shurikens: 'shuriken',
  kunais: 'kunai',
};

/** What is left of a tool's name without its case, accents, spacing and, for the three cool rewards, plural. */
export function nameKey(nombre: string): string {
  const key = nombre
    .normalize('NFD')
    .replace(/[\u0300-\u036f\s]/g, '')
    .toLowerCase();
  return (Object.hasOwn(SINGULARS, key) && SINGULARS[key]) || key;
}

export const mismoNombre = (uno: string, otro: string): boolean => uno === otro || nameKey(uno) === nameKey(otro);
