// The one place where the bytes of a file become text, for the page and for Node alike.
import { getBOMEncoding, legacyHookDecode, TextEncoder } from '@exodus/bytes/encoding-lite.js';
import { say } from '../words/phrase.ts';
import { InputError } from './error.ts';
import { checkSize } from './text.ts';

/** Null if the bytes are not Unicode. They are then in a code page, which only the user can name. */
export function decodeUnicode(bytes: Uint8Array): string | null {
  const text = legacyHookDecode(bytes);
  // A byte that is not UTF-8 comes back as a longer sign.
  return getBOMEncoding(bytes) || new TextEncoder().encode(text).length === bytes.length ? text : null;
}

export function decodeWindowsRussian(bytes: Uint8Array): string {
  return decodeUnicode(bytes) ?? legacyHookDecode(bytes, 'windows-1251');
}

/** A record, a board or a list of moves. Only a backup, which is JSON, may be large. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (!text.trimStart().startsWith('{')) checkSize(bytes.length);
  if (text.includes('\0')) throw new InputError(say('notText'));
  return text;
}
