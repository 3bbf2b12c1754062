import { CP437 } from '../pc/code-pages/code-page.ts';
import { CP866 } from '../pc/code-pages/cp866.ts';
import type { Locale } from '../shell/index.ts';
import { SPANISH } from '../words/es.ts';
import type { LanguageTag } from '../words/phrase.ts';
import { RUSSIAN } from '../words/ru.ts';

export const TRANSLATIONS: Readonly<Record<Exclude<LanguageTag, 'en'>, Locale>> = {
  es: { language: SPANISH, codePage: CP437 },
  ru: { language: RUSSIAN, codePage: CP866 },
};
