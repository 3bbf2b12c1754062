// The two views and the translations are fetched when they are first wanted.
import { CP437 } from '../../pc/code-pages/code-page.ts';
import { type Locale, tell } from '../../shell/index.ts';
import { ENGLISH, type LanguageTag, say } from '../../words/phrase.ts';
import type { Update } from '../update.ts';

/** Each part that is on its way, and then whether it came. */
const fetches = new Set<Promise<boolean>>();

/** Once the part is there, `use` runs at once. Before that it runs inside a later update. */
export function part<T>(update: Update, load: () => Promise<T>): (use: (loaded: T) => void) => void {
  let known: T | undefined;

  return (use) => {
    if (known) {
      use(known);
      return;
    }
    const fetching: Promise<boolean> = load()
      .catch(() => undefined)
      .then((loaded) => {
        known ??= loaded;
        fetches.delete(fetching);
        update((shell) => {
          if (shell.position.note?.key === 'notLoaded') shell.position.note = undefined;
          if (loaded) use(loaded);
          else tell(shell, say('notLoaded'));
        });
        return loaded !== undefined;
      });
    fetches.add(fetching);
  };
}

export function isLoading(): boolean {
  return fetches.size > 0;
}

/** Runs once all the parts that are on their way have come, and never if one of them fails. */
export async function onceLoaded(action: () => void): Promise<void> {
  if (fetches.size === 0 || !(await Promise.all(fetches)).includes(false)) action();
}

export function locales(update: Update): (tag: LanguageTag, use: (locale: Locale) => void) => void {
  const parts = {
    en: (use: (locale: Locale) => void) => use({ language: ENGLISH, codePage: CP437 }),
    es: part(update, async () => ({
      language: (await import('../../words/es.ts')).SPANISH,
      codePage: CP437,
    })),
    ru: part(update, async () => {
      const [{ RUSSIAN }, { CP866 }] = await Promise.all([
        import('../../words/ru.ts'),
        import('../../pc/code-pages/cp866.ts'),
      ]);
      return { language: RUSSIAN, codePage: CP866 };
    }),
  };
  return (tag, use) => parts[tag](use);
}
