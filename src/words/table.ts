import { NAMES } from './names.ts';
import { PROBLEMS } from './problems.ts';
import { REFUSALS } from './refusals.ts';

/** Every word of the game as [English, Spanish]. `{0}` is a value. */
export const WORDS = {
  ...NAMES,
  ...REFUSALS,
  ...PROBLEMS,
} satisfies Record<string, readonly [string, string]>;

export type WordKey = keyof typeof WORDS;
