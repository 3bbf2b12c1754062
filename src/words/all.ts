// For the parts that the page loads later. Their words come with them.
import { WORDS } from './en.ts';
import { EXTRA_WORDS } from './en-extras.ts';
import type { AnyWordKey, Phrase, Value } from './phrase.ts';

export const ALL_WORDS = { ...WORDS, ...EXTRA_WORDS };

export function say(key: AnyWordKey, ...values: Value[]): Phrase {
  return { key, english: ALL_WORDS[key], values };
}
