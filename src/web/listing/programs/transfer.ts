// A program to and from a file.

import { fileOf, misfitsIn, readSource } from '../../../basic/source.ts';
import { decodeUnicode } from '../../../input/decode.ts';
import { InputError, printable } from '../../../input/error.ts';
import { checkPlayable, programPage } from '../../../listing/program-page.ts';
import { CODE_PAGES, exactCode } from '../../../pc/code-pages/all.ts';
import type { CodePage } from '../../../pc/code-pages/code-page.ts';
import type { Shell } from '../../../shell/index.ts';
import { type LanguageTag, type Phrase, say } from '../../../words/phrase.ts';
import { download } from '../../page/dom.ts';
import { oneFile } from '../../services/one-file.ts';
import type { Document } from './shelf.ts';

/** What DOS used in the countries of each language. */
const USUAL_PAGES: Readonly<Record<LanguageTag, CodePage>> = {
  en: CODE_PAGES[437],
  es: CODE_PAGES[850],
  ru: CODE_PAGES[866],
};

const MISFITS_NAMED = 12;

export function usualPage({ app }: Shell): CodePage {
  return USUAL_PAGES[app.locale.language.tag];
}

export function tidyName(name: string): string {
  return name.trim().toUpperCase().slice(0, 60);
}

/** Throws an InputError if it is no program's text. */
export function documentFrom(shell: Shell, name: string, content: string | Uint8Array): Document {
  const isFromBytes = typeof content !== 'string' && decodeUnicode(content) === null;
  return { ...readSource(content, undefined, usualPage(shell)), id: null, name: tidyName(name), isFromBytes };
}

function whatQBasicNeeds(document: Document): Phrase {
  const misfits = misfitsIn(document).slice(0, MISFITS_NAMED);
  const codeOf = (character: string): number => exactCode(document.codePage, character);
  const coded = misfits.filter((character) => codeOf(character) >= 0);
  const lacking = misfits.filter((character) => codeOf(character) < 0);
  const calls = coded.map((character) => `${printable(character)} = CHR$(${codeOf(character)})`);
  const needs = [
    ...(coded.length > 0 ? [say('needsCodes', calls.join(', '))] : []),
    ...(lacking.length > 0 ? [say('pageLacks', document.codePage.number, printable(lacking.join(' ')))] : []),
  ];
  return needs.reduce((before, need) => say('andThen', before, need), say('savedAsUnicode'));
}

/** Returns what the user should know of the file. */
export function downloadDocument(document: Document): Phrase {
  const { bytes, isForDos } = fileOf(document);
  download(document.name.replace(/(\.bas)?$/i, '.BAS'), new Blob([bytes]));
  return isForDos ? say('savedForDos', document.codePage.number) : whatQBasicNeeds(document);
}

/** Saves a page that plays it alone. Gives what came of that. */
export async function downloadPage(document: Document): Promise<Phrase> {
  try {
    checkPlayable(document);
    const page = programPage(await oneFile(), { ...document, files: new Map() });
    download(document.name.replace(/(\.bas)?$/i, '.html'), new Blob([page], { type: 'text/html' }));
    return say('savedAsPage');
  } catch (error) {
    if (error instanceof InputError) return error.phrase;
    throw error;
  }
}
