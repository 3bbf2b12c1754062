import { CP437 } from '../pc/code-pages/code-page.ts';
import { CP866 } from '../pc/code-pages/cp866.ts';
import { gameFor } from '../session/play/games.ts';
import * as extras from '../shell/extras.ts';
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

/** A quiet host that has the solver, the languages and the extras at hand. */
export function headlessHost(firstDeal: number, language: LanguageTag = 'en'): Host {
  return {
    ...quietHost(firstDeal),
    language: () => language,
    withLocale: (tag, use) => use(LOCALES[tag]),
    withExtras: (use) => use(extras),
    solve: (question, answer) => answer(advise(gameFor(question.setup), question.table, question)),
  };
}
