// A program that travels inside the one file, which then plays it alone.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { describeFault } from '../basic/errors.ts';
import { loadFaults } from '../basic/load-faults.ts';
import type { Source } from '../basic/source.ts';
import { InputError } from '../input/error.ts';
import { pageNumbered } from '../pc/code-pages/all.ts';
import { CP437 } from '../pc/code-pages/code-page.ts';
import { say } from '../words/phrase.ts';

export interface Playable extends Source {
  readonly name: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Its JSON. Each file is its name and its bytes in base 64. */
interface Carried {
  readonly name: string;
  readonly text: string;
  readonly codePage: number;
  readonly files: readonly (readonly [string, string])[];
}

export function checkPlayable(source: Source): void {
  const [fault] = loadFaults(source);
  if (fault) throw new InputError(say('willNotLoad', fault.line, describeFault(fault)));
}

/** `page` is the one file. With no "<" in the data or the title, no text of the user's can end its element. */
export function programPage(page: string, { name, text, codePage, files }: Playable): string {
  const carried: Carried = {
    name,
    text,
    codePage: codePage.number,
    files: [...files].map(([path, bytes]) => [path, toBase64(bytes)]),
  };
  const title = name.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const data = JSON.stringify(carried).replaceAll('<', '\\u003c');
  return page.replace(
    '<title>SOLIT</title>',
    () => `<title>${title}</title><script type="application/json" id="carried-program">${data}</script>`,
  );
}

export function readCarried(json: string): Playable {
  const { name, text, codePage, files }: Carried = JSON.parse(json);
  return {
    name,
    text,
    codePage: pageNumbered(codePage) ?? CP437,
    files: new Map(files.map(([path, data]) => [path, fromBase64(data)])),
  };
}
