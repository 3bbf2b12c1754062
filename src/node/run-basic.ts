import { describeFault, Fault } from '../basic/errors.ts';
import { fillDisk } from '../basic/machine/fill-disk.ts';
import { Program } from '../basic/program.ts';
import { readScript } from '../basic/script.ts';
import { readSource, type Source } from '../basic/source.ts';
import { type RunState, Typist } from '../basic/typist.ts';
import { readVariable, type Value } from '../basic/variables.ts';
import { parseChoice } from '../input/choice.ts';
import { decodeWindowsRussian } from '../input/decode.ts';
import { InputError, quoted } from '../input/error.ts';
import { CODE_PAGE_NUMBERS, CODE_PAGES, type CodePageNumber } from '../pc/code-pages/all.ts';
import { encodeGif } from '../screens/pictures/gif.ts';
import { exactShot } from '../screens/shot.ts';
import { checkOptions } from './options.ts';
import {
  checkCell,
  frameMembers,
  type ScreenFrame,
  type ScreenMembers,
  withScreenMembers,
} from './screen-members.ts';

export interface BasicOptions {
  /** Such as "Ann{Enter}{Up}{Click 2,13}". */
  input?: string;
  /** The most of the machine's own time that may pass without input being taken. */
  seconds?: number;
  /** A source in Windows-1251 runs in code page 866. */
  codepage?: CodePageNumber | 1251;
  /** With false the program is only loaded, and the first input or wait starts it. */
  start?: boolean;
  /** The files on the machine's disk, by name. A text is saved with DOS line ends. */
  disk?: Record<string, string | Uint8Array>;
}

export interface BasicState {
  state: RunState;
  /** Where it stands or stopped. */
  line: number;
  /** Such as "Division by zero (error 11)". */
  error: string | null;
  columns: number;
  rows: number;
}

/** A QBasic program at rest. Input runs it on until it rests again. */
export interface RunningBasic extends ScreenMembers {
  readonly state: RunState;
  readonly line: number;
  readonly error: string | null;
  type(script: string): RunningBasic;
  click(row: number, column: number): RunningBasic;
  /** Lets that many ticks of the clock pass, 18.2 to a second. Input that follows is given at once. */
  wait(ticks: number): RunningBasic;
  /** Such as `score%`, `stacks(1, 1)`, `hero.x` or a whole array. */
  variable(name: string): Value;
  /** The screen at each input taken, and then as it is now. */
  frames(): ScreenFrame[];
  gif(): Uint8Array;
  json(): BasicState;
}

export const MOST_SECONDS = 86_400;

/** A program that cannot be loaded. */
export class LoadError extends InputError {
  readonly line: number;
  readonly reason: string;

  constructor(fault: Fault) {
    super(`Line ${fault.line}: ${describeFault(fault)}`);
    this.line = fault.line;
    this.reason = describeFault(fault);
  }
}

function loading<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof Fault ? new LoadError(error) : error;
  }
}

export function isWindowsRussian(codepage: string | number | undefined): boolean {
  return /^(cp)?1251$/i.test(String(codepage));
}

export function sourceOf(file: string | Uint8Array, codepage: string | number | undefined): Source {
  if (codepage === undefined) return readSource(file);
  const number = parseChoice(
    'codepage',
    [...CODE_PAGE_NUMBERS, 1251] as const,
    String(codepage).replace(/^cp/i, ''),
  );
  if (number !== 1251) return readSource(file, CODE_PAGES[number]);
  return readSource(typeof file === 'string' ? file : decodeWindowsRussian(file), CODE_PAGES[866]);
}

export function startBasic(
  source: Source,
  { input = '', seconds = 60, disk = {}, start = true, clock = 0 }: BasicOptions & { clock?: number },
): { running: RunningBasic; program: Program } {
  if (!(seconds >= 0 && seconds <= MOST_SECONDS)) {
    throw new InputError(
      `The option seconds takes a number from 0 to ${MOST_SECONDS}, not ${quoted(String(seconds))}.`,
    );
  }
  const program = loading(() => new Program(source));
  const { machine } = program;
  const typist = new Typist(program, seconds);
  machine.clock.start = clock;
  fillDisk(machine.disk, disk, source.codePage);
  let state: RunState = 'running';
  const crash = (): string | undefined =>
    machine.fault ? `Line ${machine.fault.line}: ${describeFault(machine.fault)}` : undefined;
  const own = {
    get state(): RunState {
      return state;
    },
    get line(): number {
      return machine.fault?.line ?? program.site.line;
    },
    get error(): string | null {
      return machine.fault && describeFault(machine.fault);
    },
    type(script: string): RunningBasic {
      state = typist.type(readScript(script, source.codePage));
      return running;
    },
    click(row: number, column: number): RunningBasic {
      checkCell(machine.video, row, column);
      return own.type(`{Click ${row},${column}}`);
    },
    wait: (ticks: number): RunningBasic => own.type(`{Wait ${ticks}}`),
    variable(name: string): Value {
      const value = readVariable(program, name);
      if (value === undefined) {
        throw new InputError(`The program has no variable or element ${quoted(name)}.`);
      }
      return value;
    },
    frames: () =>
      typist
        .frames()
        .map((frame, at, all) => frameMembers(frame, at === all.length - 1 ? crash() : undefined)),
    gif: () => encodeGif(typist.frames()),
    json: (): BasicState => ({
      state,
      line: own.line,
      error: own.error,
      columns: machine.video.columns,
      rows: machine.video.rows,
    }),
  };
  const running: RunningBasic = withScreenMembers(own, () => ({
    ...exactShot(machine.video.screen()),
    crash: crash(),
  }));
  return { running: start || input !== '' ? running.type(input) : running, program };
}

/** `source` is the program's text, or the bytes of its file. One that cannot be loaded throws an InputError. */
export function runBasic(source: string | Uint8Array, options: BasicOptions = {}): RunningBasic {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw new TypeError('runBasic takes the text of a program, or the bytes of its file.');
  }
  checkOptions(options, ['input', 'seconds', 'codepage', 'start', 'disk']);
  return startBasic(sourceOf(source, options.codepage), options).running;
}
