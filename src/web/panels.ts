// The second part of the page: menus, dialogs, the font of 43 lines, and the rest of the English.
import { smallBitmaps, WORDS } from 'virtual:later';
import { FONT_8X8 } from '../pc/modes.ts';
import { followLanguage, type Shell } from '../shell/index.ts';
import { PANEL_KIT } from '../shell/panel-kit.ts';
import { ENGLISH } from '../words/phrase.ts';
import type { Page } from './page/page.ts';
import { panelElements } from './page/panel-elements.ts';
import type { Update } from './update.ts';

export function addPanels(shell: Shell, page: Page, update: Update): void {
  Object.assign(ENGLISH.words, WORDS);
  Object.assign(FONT_8X8.bitmaps, smallBitmaps);
  shell.app.panels = PANEL_KIT;
  followLanguage(shell);
  page.addPanel(panelElements(update));
}
