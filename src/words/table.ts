import { DIALOGS } from './dialogs.ts';
import { LISTING } from './listing.ts';
import { MENUS } from './menus.ts';
import { NAMES } from './names.ts';
import { NOTES } from './notes.ts';
import { PROBLEMS } from './problems.ts';
import { REFUSALS } from './refusals.ts';

/** Every word of the game as [English, Spanish]. `{0}` is a value. */
export const WORDS = {
  ...MENUS,
  ...DIALOGS,
  ...NOTES,
  ...LISTING,
  ...NAMES,
  ...REFUSALS,
  ...PROBLEMS,
} satisfies Record<string, readonly [string, string]>;

export type WordKey = keyof typeof WORDS;
