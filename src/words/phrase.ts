import { TOUCH_WORDS, WORDS } from './en.ts';

export const LANGUAGE_TAGS = ['en', 'es', 'ru'] as const;
export type LanguageTag = (typeof LANGUAGE_TAGS)[number];
export type WordKey = keyof typeof WORDS;

/**
 * In a word, `{0}` is a value, and `{0:card|cards}` the plural form that goes with the number 0.
 * A list holds the cases of a word, and `{0.1}` asks for case 1 of a value.
 */
export interface Language {
  readonly tag: LanguageTag;
  readonly words: Readonly<Record<WordKey, string | readonly string[]>>;
  /** What a touch screen says in place of words that name a mouse or a key. */
  readonly touchWords: Readonly<Record<keyof typeof TOUCH_WORDS, string>>;
}

export const ENGLISH: Language = { tag: 'en', words: WORDS, touchWords: TOUCH_WORDS };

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

export function written(value: Value, language: Language = ENGLISH): string {
  return inWords(value, language, true, 0);
}

export function spoken(value: Value, language: Language = ENGLISH): string {
  return inWords(value, language, false, 0);
}

const PLURAL_ORDER = ['one', 'few', 'many', 'other'];
const pluralRules: Partial<Record<LanguageTag, Intl.PluralRules>> = {};

/** A language with two forms gives the singular and then the plural. */
function pluralForm(forms: readonly string[], count: number, { tag }: Language): string {
  pluralRules[tag] ??= new Intl.PluralRules(tag);
  return forms[Math.min(PLURAL_ORDER.indexOf(pluralRules[tag].select(count)), forms.length - 1)];
}

/** A pair of braces, and the text that follows it. */
interface Gap {
  readonly place: number;
  readonly wordCase: number;
  readonly forms: readonly string[] | undefined;
  readonly after: string;
}

/** The status line is worded at each click, so a word's braces are read only once. */
const templates = new Map<string, { readonly start: string; readonly gaps: readonly Gap[] }>();

function readTemplate(word: string): { start: string; gaps: Gap[] } {
  const parts: (string | undefined)[] = word.split(/\{(\d)(?:\.(\d)|:([^}]+))?\}/);
  const gaps: Gap[] = [];
  for (let at = 1; at < parts.length; at += 4) {
    const [place, wordCase = 0, forms, after = ''] = parts.slice(at);
    gaps.push({ place: Number(place), wordCase: Number(wordCase), forms: forms?.split('|'), after });
  }
  const template = { start: parts[0] ?? '', gaps };
  templates.set(word, template);
  return template;
}

function inWords(value: Value, language: Language, withSigns: boolean, wordCase: number): string {
  if (typeof value !== 'object') return String(value);
  if (withSigns && value.sign) return value.sign;
  // The page starts with only the first table's English. An error made before the rest is here is shown after it.
  const cases = language.words[value.key] ?? value.key;
  const word = typeof cases === 'string' ? cases : (cases[wordCase] ?? cases[0]);
  if (value.values.length === 0) return word;
  const { start, gaps } = templates.get(word) ?? readTemplate(word);
  let text = start;
  for (const gap of gaps) {
    const part = value.values[gap.place];
    text += gap.forms
      ? pluralForm(gap.forms, Number(part), language)
      : inWords(part, language, withSigns, gap.wordCase);
    text += gap.after;
  }
  return text;
}

/** The first of a browser's preferred languages that we speak. */
export function chooseLanguage(preferred: readonly string[]): LanguageTag {
  for (const tag of preferred) {
    const language = LANGUAGE_TAGS.find((ours) => tag.toLowerCase().split('-')[0] === ours);
    if (language) return language;
  }
  return 'en';
}
