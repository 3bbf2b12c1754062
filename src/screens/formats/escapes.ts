// Takes a text apart into characters and escape sequences, and gives them to a terminal.
import { InputError, quoted } from '../../input/error.ts';
import { type CodePage, codeOf } from '../../pc/code-pages/code-page.ts';
import type { Terminal } from './terminal.ts';

export const ESCAPE = '\x1b';
const BELL = '\x07';
const SHIFT_OUT = 14;
const SHIFT_IN = 15;

/** A sequence with numbers; a title or other string; a choice of character set; a single letter. */
const SEQUENCE = new RegExp(
  `${ESCAPE}(?:\\[([<=>?]?)([\\d;:]{0,200})[ -/]?([@-~])|[\\]P][^${BELL}${ESCAPE}]{0,2000}${BELL}?|([()#])(.)|([78=>\\\\DEHMc]))`,
  'y',
);

/** What curses draws lines with. */
const LINE_SET = new Map(
  [...'`afgjklmnqtuvwxyz{~0,+.-h'].map((letter, at) => [letter, '♦▒°±┘┐┌└┼─├┤┴┬│≤≥π·█←→↓↑░'[at]]),
);

const SCREEN_MODES = /^[0-3]$/;
const SECOND_SCREEN = '1049';
const WRAPPING = '7';

/** ESC [ = 0 h and ESC [ = 1 h choose 40 columns. The last choice counts. */
export function asksFor40Columns(text: string): boolean {
  return /[01]h$/.test(text.match(new RegExp(`${ESCAPE}\\[=[0-3]h`, 'g'))?.at(-1) ?? '');
}

function setMode(terminal: Terminal, prefix: string, mode: string, isOn: boolean): void {
  if (mode === WRAPPING) terminal.wraps = isOn;
  if (!isOn || !(prefix === '=' ? SCREEN_MODES.test(mode) : mode === SECOND_SCREEN)) return;
  terminal.sequence('J', [2]);
  if (prefix === '=') terminal.sequence('H', [1]);
}

export function play(text: string, terminal: Terminal, codePage: CodePage): void {
  /** Whether each of the two character sets draws lines. Shift Out chooses the second, once one is named. */
  const sets = new Map([['(', false]]);
  let setInUse = '(';
  let line = 1;

  function obey([, prefix, numbers, letter, set, chosen, single]: RegExpExecArray): void {
    if (letter && !prefix) terminal.sequence(letter, numbers.replace('::', ':').split(/[;:]/).map(Number));
    else if (letter === 'h' || letter === 'l') setMode(terminal, prefix, numbers, letter === 'h');
    else if (single) terminal.escape(single);
    else if (set) sets.set(set, chosen === '0');
  }

  function codeAt(at: number): number {
    const unit = text.charCodeAt(at);
    const drawn = sets.get(setInUse) && LINE_SET.get(text[at]);
    if (drawn) return codeOf(codePage, drawn.charCodeAt(0));
    if (unit < 128) return unit;
    if (codePage.glyphs[codeOf(codePage, unit)] === text[at]) return codeOf(codePage, unit);
    const character = quoted(String.fromCodePoint(text.codePointAt(at) ?? 0));
    throw new InputError(`Line ${line}: ${character} is not in code page ${codePage.number}.`);
  }

  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    SEQUENCE.lastIndex = at;
    const found = text[at] === ESCAPE ? SEQUENCE.exec(text) : null;
    if (found?.[3] !== 'm') terminal.wrapIfDue();
    if (found) {
      obey(found);
      at += found[0].length - 1;
    } else if ((unit === SHIFT_OUT || unit === SHIFT_IN) && sets.has(')')) {
      setInUse = unit === SHIFT_OUT ? ')' : '(';
    } else if (!terminal.control(unit)) {
      terminal.put(codeAt(at));
    }
    if (text[at] === '\n') line += 1;
  }
}
