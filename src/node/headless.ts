import { CP437 } from '../pc/code-pages/code-page.ts';
import { gameFor } from '../session/play/games.ts';
import { type Host, quietHost } from '../shell/index.ts';
import { ENGLISH, type LanguageTag } from '../words/phrase.ts';
import type { Parts } from './parts.ts';

/** A quiet host that has the solver, the languages and the readers at hand. */
export function headlessHost(firstDeal: number, parts: Parts, language: LanguageTag = 'en'): Host {
  const own: Partial<Host> = {
    language: () => language,
    withLocale: (tag, use) =>
      use(tag === 'en' ? { language: ENGLISH, codePage: CP437 } : parts.translations[tag]),
    withExtras: (use) => use(parts.extras),
    solve: (question, answer) => answer(parts.solve(gameFor(question.setup), question.table, question)),
  };
  return Object.assign(quietHost(firstDeal), own);
}
