import { defineCatalog } from './catalog';

export const topicNames = defineCatalog({
  en: {
    rhythm: 'Rhythm',
    fractions: 'Fractions',
    equations: 'Equations',
    matrices: 'Matrices',
    limits: 'Limits',
    derivatives: 'Derivatives',
    integrals: 'Integrals',
  },
  es: {
    rhythm: 'Ritmo',
    fractions: 'Fracciones',
    equations: 'Ecuaciones',
    matrices: 'Matrices',
    limits: 'Límites',
    derivatives: 'Derivadas',
    integrals: 'Integrales',
  },
});
