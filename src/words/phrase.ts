import { TOUCH_WORDS, WORDS } from './en.ts';

export const LANGUAGE_TAGS = ['en', 'es', 'ru'] as const;
export type LanguageTag = (typeof LANGUAGE_TAGS)[number];
export type WordKey = keyof typeof WORDS;

/**
 * In a word, `{0}` is a value, and `{0:card|cards}` the plural form that goes with the number 0.
 * A list holds the cases of a word, and `{0.1}` asks for case 1 of a value.
 */
type Words = Readonly<Record<WordKey, string | readonly string[]>>;

export interface Language {
  readonly tag: LanguageTag;
  readonly words: Words;
  /** What a touch screen says in place of words that name a mouse or a key. */
  readonly touchWords: Readonly<Record<keyof typeof TOUCH_WORDS, string>>;
}

export const ENGLISH: Language = { tag: 'en', words: WORDS, touchWords: TOUCH_WORDS };

/** Something to say, in whichever language it is later asked for. */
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

export function written(value: Value, language: Language = ENGLISH): string {
  return inLanguage(value, language, true, 0);
}

export function spoken(value: Value, language: Language = ENGLISH): string {
  return inLanguage(value, language, false, 0);
}

const PLURAL_ORDER = ['one', 'few', 'many', 'other'];
const pluralRules: Partial<Record<LanguageTag, Intl.PluralRules>> = {};

/** A language with two forms gives the singular and then the plural. */
function pluralForm(forms: readonly string[], count: number, { tag }: Language): string {
  pluralRules[tag] ??= new Intl.PluralRules(tag);
  return forms[Math.min(PLURAL_ORDER.indexOf(pluralRules[tag].select(count)), forms.length - 1)];
}

/** A value's number, and then its case or the plural forms that go with it. */
const GAP = /\{(\d)(?:\.(\d)|:([^}]+))?\}/g;

function inLanguage(value: Value, language: Language, withSigns: boolean, wordCase: number): string {
  if (typeof value !== 'object') return String(value);
  if (withSigns && value.sign) return value.sign;
  const cases = language.words[value.key];
  const word = typeof cases === 'string' ? cases : (cases[wordCase] ?? cases[0]);
  return word.replace(GAP, (_gap, number: string, itsCase?: string, forms?: string) => {
    const part = value.values[Number(number)];
    if (forms) return pluralForm(forms.split('|'), Number(part), language);
    return inLanguage(part, language, withSigns, Number(itsCase ?? 0));
  });
}

/** The first of a browser's preferred languages that we speak. */
export function chooseLanguage(preferred: readonly string[]): LanguageTag {
  for (const tag of preferred) {
    const language = LANGUAGE_TAGS.find((ours) => tag.toLowerCase().split('-')[0] === ours);
    if (language) return language;
  }
  return 'en';
}
