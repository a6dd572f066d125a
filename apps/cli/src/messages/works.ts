import { defineCatalog } from './catalog';

/** Where they differ from the titles in the works' files. */
const SPANISH_TITLES: Readonly<Record<string, string>> = {
  'ode-to-joy': 'Himno de la alegría',
  'fur-elise': 'Para Elisa',
  'eine-kleine-nachtmusik': 'Pequeña serenata nocturna, I',
  'rondo-alla-turca': 'Marcha turca',
  'minuet-in-g': 'Minueto en sol',
  'brahms-lullaby': 'Canción de cuna',
  'mountain-king': 'En la gruta del rey de la montaña',
  'toccata-bwv565': 'Tocata en re menor',
  'cello-suite-1-prelude': 'Suite para chelo n.º 1, preludio',
  'prelude-in-c': 'Preludio en do',
  'k331-theme': 'Sonata para piano n.º 11, tema',
};

export const workText = defineCatalog({
  en: {
    translatedTitle: (_id: string): string | undefined => undefined,
    untitled: 'Untitled',
    clef: (name: string) => `${name} clef`,
    fragments: (fragments: number) => `${fragments} fragments`,
    anonymous: 'Unknown composer',
    freeMeter: 'free',
  },
  es: {
    translatedTitle: (id) => SPANISH_TITLES[id],
    untitled: 'Sin título',
    clef: (name) => `clave de ${name}`,
    fragments: (fragments) => `${fragments} fragmentos`,
    anonymous: 'Autor desconocido',
    freeMeter: 'libre',
  },
});
