// What the first table does not need is fetched when it is first wanted. The service worker keeps it for offline use.
import { CP437 } from '../../pc/code-pages/code-page.ts';
import { type Locale, tell } from '../../shell/index.ts';
import { ENGLISH, type LanguageTag, say } from '../../words/phrase.ts';
import type { Update } from '../update.ts';

/** Once the part is there, `use` runs at once. Before that it runs inside a later update. */
export function part<T>(update: Update, load: () => Promise<T>): (use: (loaded: T) => void) => void {
  let known: T | undefined;
  return (use) => {
    if (known) {
      use(known);
    } else {
      load().then(
        (loaded) => {
          known = loaded;
          update(() => use(loaded));
        },
        () => update((shell) => tell(shell, say('notLoaded'))),
      );
    }
  };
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

/** The first table is drawn first. A hand on the mouse or a key, or a moment's wait, brings what may be needed next. */
export function soon(load: () => unknown): void {
  for (const type of ['pointermove', 'pointerdown', 'keydown']) addEventListener(type, load, { once: true });
  setTimeout(load, 1500);
}
