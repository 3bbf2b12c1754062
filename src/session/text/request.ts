import { InputError, quoted } from '../../input/error.ts';
import { type Line, tidyLines } from '../../input/text.ts';
import { type Cell, isOnScreen, type Size } from '../../pc/screen.ts';
import { say } from '../../words/phrase.ts';
import { SETUP_OPTIONS } from '../play/setup.ts';

export const REQUEST_OPTIONS = [...SETUP_OPTIONS, 'moves', 'automoves', 'clicks'] as const;
type RequestOption = (typeof REQUEST_OPTIONS)[number];
export type RequestText = Partial<Record<RequestOption, readonly Line[]>>;

/** Lines of an option's value. Only a text of several lines has line numbers worth naming. */
export function linesOf(value: string): Line[] {
  const lines = tidyLines(value);
  return lines.length > 1 ? lines : lines.map((line) => ({ ...line, number: 0 }));
}

/** Options by name, as a link, a save or a caller gives them. */
export function requestFrom(options: Iterable<readonly [string, string]>): RequestText {
  const request: RequestText = {};
  for (const [name, value] of options) {
    const option = REQUEST_OPTIONS.find((known) => known === name.toLowerCase());
    if (!option) throw new InputError(say('unknownOption', quoted(name)));
    if (request[option]) throw new InputError(say('repeatedOption', option));
    request[option] = linesOf(value);
  }
  return request;
}

export function readClicks(lines: readonly Line[], size: Size): Cell[] {
  const text = lines.map((line) => line.text.replace(/#.*/, '')).join(' ');
  const words = text.match(/[^ ,;]+(?: ?, ?[^ ,;]+)?/g) ?? [];
  return words.map((word, index) => {
    const parts = /^(-?\d+) ?, ?(-?\d+)$/.exec(word);
    if (!parts) throw new InputError(say('badClick', index + 1, quoted(word)));
    const cell = { row: Number(parts[1]), column: Number(parts[2]) };
    if (!isOnScreen(size, cell)) {
      throw new InputError(say('clickOffScreen', index + 1, quoted(word), size.rows, size.columns));
    }
    return cell;
  });
}
