import { WORDS, type WordKey } from './table.ts';

export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Something to say, in no language yet. */
export interface Phrase {
  readonly key: WordKey;
  readonly values: readonly Value[];
  /** What the screen shows in place of the spoken words: "9♥" for "nine of hearts". */
  readonly sign?: string;
}
export type Value = string | number | Phrase;

export function say(key: WordKey, ...values: Value[]): Phrase {
  return { key, values };
}

export function written(value: Value, language: Language = 'en'): string {
  return inWords(value, language, true);
}

export function spoken(value: Value, language: Language): string {
  return inWords(value, language, false);
}

function inWords(value: Value, language: Language, withSigns: boolean): string {
  if (typeof value !== 'object') return String(value);
  if (withSigns && value.sign) return value.sign;
  const template = WORDS[value.key][LANGUAGES.indexOf(language)];
  if (value.values.length === 0) return template;
  return template.replace(/\{(\d)\}/g, (_, place: string) =>
    inWords(value.values[Number(place)], language, withSigns),
  );
}

/** The first of a browser's preferred languages that we speak. */
export function chooseLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    const language = LANGUAGES.find((ours) => tag.toLowerCase().split('-')[0] === ours);
    if (language) return language;
  }
  return 'en';
}
