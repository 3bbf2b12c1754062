import { InputError, quoted } from '../input/error.ts';
import { checkSize, normalised, splitLines } from '../input/text.ts';
import { exactCode } from '../pc/code-pages/all.ts';
import type { CodePage } from '../pc/code-pages/code-page.ts';
import { characterKey, type Key, NAMED_KEYS } from '../pc/keyboard.ts';
import type { Cell } from '../pc/screen.ts';

export type Input = { readonly key: Key } | { readonly cell: Cell; readonly button: number };

const ALIASES: Readonly<Record<string, string>> = {
  escape: 'esc',
  return: 'enter',
  pageup: 'pgup',
  pagedown: 'pgdn',
  insert: 'ins',
  delete: 'del',
};

function inBraces(inside: string): Input {
  const name = inside
    .trim()
    .toLowerCase()
    .replace(/^arrow/, '');
  const key = NAMED_KEYS.get(Object.hasOwn(ALIASES, name) ? ALIASES[name] : name);
  if (key) return { key };
  const click = /^(right)? ?click +(\d+) *, *(\d+)$/.exec(name);
  if (!click) {
    throw new InputError(
      `The input ${quoted(`{${inside}}`)} is no key such as {Enter} or {F1}, and no {Click row,column}. For a brace, write {{}.`,
    );
  }
  return { cell: { row: Number(click[2]), column: Number(click[3]) }, button: click[1] ? 1 : 0 };
}

/** Characters as typed, with named keys and clicks in braces. A line end is Enter, except straight after {Enter}. */
export function readScript(script: string, codePage: CodePage): Input[] {
  checkSize(script.length);
  const text = splitLines(normalised(script, 'NFC').replace(/^\ufeff/, ''))
    .join('\n')
    .replace(/(?<=\})\n/g, '');
  return [...text.matchAll(/\{\{\}|\{([^{}]{0,40})\}|./gsu)].map(([whole, inside]) => {
    if (inside !== undefined) return inBraces(inside);
    if (whole === '{') throw new InputError('The input has a { that is not closed. For a brace, write {{}.');
    const code = whole === '\n' ? 13 : exactCode(codePage, whole === '{{}' ? '{' : whole);
    if (code < 0) {
      throw new InputError(`The input has ${quoted(whole)}, which is not in code page ${codePage.number}.`);
    }
    return { key: characterKey(code) };
  });
}
