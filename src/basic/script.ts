import { InputError, quoted } from '../input/error.ts';
import { checkSize, normalised, splitLines } from '../input/text.ts';
import { exactCode } from '../pc/code-pages/all.ts';
import type { CodePage } from '../pc/code-pages/code-page.ts';
import { ALT, CTRL, characterKey, type Key, namedKey, SHIFT } from '../pc/keyboard.ts';
import type { Cell } from '../pc/screen.ts';

export type Press = { readonly key: Key } | { readonly cell: Cell; readonly button: number };
export type Input = (Press | { readonly ticks: number }) & { readonly written?: string };

/** An hour. */
const LONGEST_WAIT = 65_535;
const MODIFIERS = new Map([
  ['shift', SHIFT],
  ['ctrl', CTRL],
  ['control', CTRL],
  ['alt', ALT],
]);

function keyOf(text: string, shifts = 0): Key | undefined {
  const [, word = '', rest = ''] = /^(\w+) *\+ *(.+)$/.exec(text) ?? [];
  const flag = MODIFIERS.get(word);
  return flag ? keyOf(rest, shifts | flag) : namedKey(text, shifts);
}

function inBraces(inside: string): Input {
  const name = inside.trim().toLowerCase();
  const key = keyOf(name);
  if (key) return { key };
  const click = /^(right)? ?click +(\d+) *, *(\d+)$/.exec(name);
  if (click) return { cell: { row: Number(click[2]), column: Number(click[3]) }, button: click[1] ? 1 : 0 };
  const written = quoted(`{${inside}}`);
  if (name.startsWith('wait')) {
    const ticks = Number(/^wait +(\d+)$/.exec(name)?.[1]);
    if (ticks <= LONGEST_WAIT) return { ticks };
    throw new InputError(
      `The input ${written} needs a whole number of ticks up to ${LONGEST_WAIT}: {Wait 18}.`,
    );
  }
  throw new InputError(
    `The input ${written} is no key such as {Enter} or {Ctrl+C}, no {Click row,column} and no {Wait ticks}. For a brace, write {{}.`,
  );
}

/** Characters as typed, with named keys and clicks in braces. A line end is Enter, except straight after {Enter}. */
export function readScript(script: string, codePage: CodePage): Input[] {
  checkSize(script.length);
  const text = splitLines(normalised(script, 'NFC').replace(/^\ufeff/, ''))
    .join('\n')
    .replaceAll('}\n', '}');
  return [...text.matchAll(/\{\{\}|\{([^{}]{0,40})\}|./gsu)].map(([whole, inside]) => {
    if (inside !== undefined) return { ...inBraces(inside), written: whole };
    if (whole === '{') throw new InputError('The input has a { that is not closed. For a brace, write {{}.');
    const code = whole === '\n' ? 13 : exactCode(codePage, whole === '{{}' ? '{' : whole);
    if (code < 0) {
      throw new InputError(`The input has ${quoted(whole)}, which is not in code page ${codePage.number}.`);
    }
    return { key: characterKey(code), written: whole.replace('\n', '{Enter}').replace(' ', '{Space}') };
  });
}
