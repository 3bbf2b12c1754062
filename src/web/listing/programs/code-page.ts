// The chooser of a program's code page.
import { reread } from '../../../basic/source.ts';
import { decodeWindowsRussian } from '../../../input/decode.ts';
import { CODE_PAGES, decodeBytes, exactCode, pageFor, pageNumbered } from '../../../pc/code-pages/all.ts';
import type { CodePage } from '../../../pc/code-pages/code-page.ts';
import type { Change } from '../../../session/storage/programs.ts';
import type { Document } from './shelf.ts';

/** DOS has no such page. A file in it becomes a program in 866. */
const WINDOWS_RUSSIAN = 1251;

function hasAll(codePage: CodePage, text: string): boolean {
  return [...new Set(text.match(/[^\t-~]/g))].every((character) => exactCode(codePage, character) >= 0);
}

/** A letter that its code page lacks moves a program to one that has all its letters, if there is one. */
export function pageToFit({ codePage }: Document, text: string): number {
  const better = hasAll(codePage, text) ? codePage : pageFor(text);
  return hasAll(better, text) ? better.number : codePage.number;
}

export function showPages(chooser: HTMLSelectElement, { codePage, isFromBytes }: Document): void {
  const numbers = [...Object.keys(CODE_PAGES), ...(isFromBytes ? [String(WINDOWS_RUSSIAN)] : [])];
  chooser.replaceChildren(...numbers.map((number) => new Option(`CP${number}`, number)));
  chooser.value = String(codePage.number);
}

/** A file's bytes make other letters in another code page. Text that came as Unicode stays what it is. */
export function inPage(document: Document, number: number): Change {
  const page = pageNumbered(number);
  if (!page) return { codePage: 866, text: reread(document, decodeWindowsRussian), isFromBytes: false };
  const text = document.isFromBytes ? reread(document, (bytes) => decodeBytes(bytes, page)) : document.text;
  return { codePage: number, text };
}
