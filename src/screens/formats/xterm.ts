// The one place that knows xterm.js. Its public `write` answers later, so this uses the `writeSync` of its core.
// That is no promise of its makers, and so package.json names one exact version.
import xterm, { type IBufferCell, type Terminal } from '@xterm/headless';
import { InputError } from '../../input/error.ts';
import type { Size } from '../../pc/screen.ts';

declare module '@xterm/headless' {
  interface Terminal {
    readonly _core: { writeSync(data: string): void };
  }
  interface IBufferCell {
    getUnderlineStyle(): number;
    getUnderlineColor(): number;
    isUnderlineColorDefault(): boolean;
  }
}

/** What a program wrote, or the size that its window then got. */
export type TerminalEvent = string | Size;

export interface LastScreen extends Size {
  /** Row by row. */
  readonly cells: readonly IBufferCell[];
  readonly cursorRow: number;
  readonly hasScrolled: boolean;
  /** The usual ink and paper have changed places. */
  readonly isReversed: boolean;
}

const REVERSE_SCREEN = 5;
const PALETTE_COMMANDS = [4, 10, 11];

/** xterm.js loops as often as these say, which a file could make billions. Control codes may stand among the digits. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they start a sequence
const COUNTED = /(\x1b\[|\x9b)([\d;:\0-\x17\x19\x1c-\x1f\x7f]*)([bILMSTZ])/g;

/** The Linux console's reset of its palette. It has no end mark, so xterm.js would swallow what follows. */
const LINUX_RESET = '\x1b]R';

/** What other terminals show, and xterm.js has no hook for. */
const FOREIGN_SEQUENCES: Readonly<Record<string, string>> = {
  '\x1b]P': "a change of the terminal's palette",
  '\x1b_G': 'a picture for kitty',
  '\x1b]1337;File': 'a picture for iTerm',
};

function withCountsCut(text: string, { cols, rows }: Terminal): string {
  return text.replace(COUNTED, (whole: string, start: string, inside: string, letter: string) => {
    const count = Number.parseInt(inside.replace(/\p{Cc}/gu, ''), 10);
    const most = letter === 'b' ? cols * rows : Math.max(cols, rows);
    if (!(count > most)) return whole;
    if (letter === 'b') throw new InputError('It repeats a character more often than the screen has cells.');
    return start + most + letter;
  });
}

/** Calls `refuse` for what a terminal shows and xterm.js would pass over. */
function watchForUnread({ parser }: Terminal, refuse: (what: string) => void): void {
  const handler = (what: string) => (data?: string) => {
    if (!data?.endsWith('?')) refuse(what);
    return true;
  };
  for (const command of PALETTE_COMMANDS)
    parser.registerOscHandler(command, handler("a change of the terminal's palette"));
  for (const final of '346')
    parser.registerEscHandler({ intermediates: '#', final }, handler('a line of double size'));
  parser.registerDcsHandler({ final: 'q' }, () => handler('a sixel picture')());
}

/** With `isFile` a line feed returns the carriage too, as it does when a file is typed out. */
export function playOnTerminal(events: readonly TerminalEvent[], size: Size, isFile: boolean): LastScreen {
  const terminal = new xterm.Terminal({
    cols: size.columns,
    rows: size.rows,
    scrollback: 1,
    convertEol: isFile,
    allowProposedApi: true,
    logLevel: 'off',
  });
  let isReversed = false;
  const written = events.filter((event) => typeof event === 'string').join('');
  let unread = Object.entries(FOREIGN_SEQUENCES).find(([start]) => written.includes(start))?.[1];
  for (const final of 'hl') {
    terminal.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
      if (modes.includes(REVERSE_SCREEN)) isReversed = final === 'h';
      return false;
    });
  }
  terminal.parser.registerEscHandler({ final: 'c' }, () => {
    isReversed = false;
    return false;
  });
  watchForUnread(terminal, (what) => {
    unread ??= what;
  });
  for (const event of events) {
    if (typeof event === 'string')
      terminal._core.writeSync(withCountsCut(event.replaceAll(LINUX_RESET, ''), terminal));
    else terminal.resize(event.columns, event.rows);
  }
  if (unread) throw new InputError(`It holds ${unread}, which cannot be read.`);

  const { cols: columns, rows } = terminal;
  const buffer = terminal.buffer.active;
  const cells = Array.from(
    { length: columns * rows },
    (_, cell) =>
      buffer.getLine(buffer.baseY + Math.floor(cell / columns))?.getCell(cell % columns) ??
      buffer.getNullCell(),
  );
  const last = {
    columns,
    rows,
    cells,
    cursorRow: buffer.cursorY + 1,
    hasScrolled: buffer.baseY > 0,
    isReversed,
  };
  terminal.dispose();
  return last;
}
