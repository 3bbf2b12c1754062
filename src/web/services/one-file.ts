// The whole product as one HTML file: this very page, or the file that lies beside the hosted one.
import { InputError } from '../../input/error.ts';
import { say } from '../../words/phrase.ts';

export const ONE_FILE_NAME = 'solit.html';

let untouched: Document | null = null;

/** The one file calls this before it changes anything. */
export function keepOwnPage(): void {
  untouched = document.implementation.createHTMLDocument();
  untouched.documentElement.replaceWith(document.documentElement.cloneNode(true));
}

export function isOneFile(): boolean {
  return untouched !== null;
}

export async function oneFile(): Promise<string> {
  if (untouched) return `<!doctype html>\n${untouched.documentElement.outerHTML}`;
  const response = await fetch(ONE_FILE_NAME).catch(() => null);
  const page = response?.ok ? await response.text().catch(() => '') : '';
  // A host may answer any address with its front page.
  if (!page.includes('id="licences"')) throw new InputError(say('notLoaded'));
  return page;
}
