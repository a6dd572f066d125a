import { lookUp } from './errors';

/** The languages in which things are named. */
export type Language = 'en' | 'es';

export type Names = Readonly<Record<Language, string>>;

export function inLanguage<Text>({ en, es }: Readonly<Record<Language, Text>>, language: Language): Text {
  return lookUp<Language, Text>({ en, es }, 'language', language);
}

/** Words without letter case or accents, for matching what a score says. */
export function plainWords(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
