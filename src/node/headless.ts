import { CP437 } from '../pc/code-page.ts';
import { CP866 } from '../pc/cp866.ts';
import * as extras from '../session/extras.ts';
import { gameFor } from '../session/games.ts';
import { type Host, type Locale, quietHost } from '../shell/index.ts';
import { solve } from '../solver/solve.ts';
import { SPANISH } from '../words/es.ts';
import { ENGLISH, type LanguageTag } from '../words/phrase.ts';
import { RUSSIAN } from '../words/ru.ts';

const LOCALES: Readonly<Record<LanguageTag, Locale>> = {
  en: { language: ENGLISH, codePage: CP437 },
  es: { language: SPANISH, codePage: CP437 },
  ru: { language: RUSSIAN, codePage: CP866 },
};

/** A quiet host that has the solver, the languages and the readers at hand. */
export function headlessHost(firstDeal: number): Host {
  return {
    ...quietHost(firstDeal),
    withLocale: (tag, use) => use(LOCALES[tag]),
    withExtras: (use) => use(extras),
    solve: (question, answer) => answer(solve(gameFor(question.setup), question.table, question)),
  };
}
