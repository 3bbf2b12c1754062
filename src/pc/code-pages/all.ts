import { type CodePage, CP437 } from './code-page.ts';
import { CP850 } from './cp850.ts';
import { CP866 } from './cp866.ts';

export const CODE_PAGE_NUMBERS = [437, 850, 866] as const;
export type CodePageNumber = (typeof CODE_PAGE_NUMBERS)[number];
export const CODE_PAGES: Readonly<Record<CodePageNumber, CodePage>> = { 437: CP437, 850: CP850, 866: CP866 };

/** Bytes as text. Unlike on a screen, codes below 32 stay control codes. */
export function decodeBytes(bytes: Uint8Array, { glyphs }: CodePage): string {
  let text = '';
  for (const byte of bytes) text += byte < 128 ? String.fromCharCode(byte) : glyphs[byte];
  return text;
}

/** The code of a character, or -1 if the page lacks it. A stand-in does not count. */
export function exactCode(page: CodePage, character: string): number {
  const unit = character.charCodeAt(0);
  if (unit < 128) return unit;
  return page.glyphs[page.codes[unit]] === character ? page.codes[unit] : -1;
}

/** The first page that has all of a text's characters. Cyrillic means 866 in any case. */
export function pageFor(text: string): CodePage {
  if (/[А-я]/.test(text)) return CP866;
  const foreign = [...new Set(text.match(/[^ -~\s]/g))];
  const has = (page: CodePage): boolean => foreign.every((character) => exactCode(page, character) >= 0);
  return Object.values(CODE_PAGES).find(has) ?? CP437;
}

export function pageNumbered(wanted: number): CodePage | undefined {
  return Object.values(CODE_PAGES).find(({ number }) => number === wanted);
}
