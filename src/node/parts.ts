import * as extras from '../session/readers.ts';
import { PANEL_KIT } from '../shell/panel-kit.ts';
import { solve } from '../solver/solve.ts';
import { TRANSLATIONS } from './translations.ts';

/** What a fresh deal is drawn without. Read a member only when it is needed: the command line loads it then. */
export const PARTS = { panels: PANEL_KIT, extras, solve, translations: TRANSLATIONS };

export type Parts = Readonly<typeof PARTS>;
