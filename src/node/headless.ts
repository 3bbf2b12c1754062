import { CP437 } from '../pc/code-pages/code-page.ts';
import { CP866 } from '../pc/code-pages/cp866.ts';
import { gameFor } from '../session/play/games.ts';
import { type Host, type Locale, quietHost } from '../shell/index.ts';
import { advise } from '../solver/guess.ts';
import { SPANISH } from '../words/es.ts';
import { ENGLISH, type LanguageTag } from '../words/phrase.ts';
import { RUSSIAN } from '../words/ru.ts';

const LOCALES: Readonly<Record<LanguageTag, Locale>> = {
  en: { language: ENGLISH, codePage: CP437 },
  es: { language: SPANISH, codePage: CP437 },
  ru: { language: RUSSIAN, codePage: CP866 },
};

/** A quiet host that has the solver and the languages at hand. */
export function headlessHost(firstDeal: number, language: LanguageTag = 'en'): Host {
  return {
    ...quietHost(firstDeal),
    language: () => language,
    withLocale: (tag, use) => use(LOCALES[tag]),
    solve: (question, answer) => answer(advise(gameFor(question.setup), question.table, question)),
  };
}
