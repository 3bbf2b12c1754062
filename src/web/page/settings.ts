import type { Shell } from '../../shell/index.ts';
import { setAttribute } from './dom.ts';

/** What holds for every view. */
export function showPageSettings({ app: { locale, options } }: Shell): void {
  setAttribute(document.documentElement, 'lang', locale.language.tag);
  document.body.classList.toggle('scanlines', options.scanlines);
}
