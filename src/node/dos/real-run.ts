// Any program in real QBasic. typist.asm gives it its input, and says what became of it.
import { TICKS_A_SECOND } from '../../basic/machine/clock.ts';
import type { Input } from '../../basic/script.ts';
import { type Source, writeSource } from '../../basic/source.ts';
import type { RunState } from '../../basic/typist.ts';
import { InputError } from '../../input/error.ts';
import { pageNumbered } from '../../pc/code-pages/all.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { biosMode } from '../../pc/modes.ts';
import { dacColour } from '../../pc/palette.ts';
import type { Screen } from '../../pc/screen.ts';
import { screenText } from '../../pc/screen-text.ts';
import { type DosJob, inDosbox, type ReadFile, STATE_FILE } from './dosbox.ts';
import { TYPIST_CODE } from './typist-code.ts';

export interface RealOptions {
  readonly inputs: readonly Input[];
  readonly seconds: number;
  /** By their DOS names. */
  readonly disk?: ReadonlyMap<string, Uint8Array>;
  readonly isFullSpeed?: boolean;
  /** The name of a file that the program writes. */
  readonly wanted?: string;
}

export interface RealRun {
  /** `refused`: it did not start. `graphics`: it left the text modes. */
  readonly state: RunState | 'refused' | 'graphics';
  /** Null if it was refused, or shows graphics. */
  readonly screen: Screen | null;
  /** In the language of this QBasic. */
  readonly error: string | null;
  /** The line that the editor marks, or 0 if that cannot be told. */
  readonly line: number;
  /** The wanted file. */
  readonly written: Buffer | null;
}

/** About a 486, on which QBasic runs as many statements a second as our machine does. */
const CYCLES = 20_000;
const MOST_INPUTS = 4000;
const ORIGIN = 0x100;
const STATES: Readonly<Record<string, RealRun['state']>> = {
  E: 'ended',
  W: 'waiting',
  R: 'running',
  X: 'error',
  L: 'refused',
};

function itemOf(input: Input): number[] {
  if ('key' in input) return [1, input.key.shifts, input.key.code, input.key.scan];
  if ('cell' in input) return [2, input.button, input.cell.column - 1, input.cell.row - 1];
  return [3, 0, input.ticks & 255, input.ticks >> 8];
}

function typistFor({ inputs, seconds }: RealOptions): Buffer {
  if (inputs.length > MOST_INPUTS)
    throw new InputError(`--qbasic takes at most ${MOST_INPUTS} items of input.`);
  const typist = Buffer.concat([Buffer.from(TYPIST_CODE, 'base64'), Buffer.from(inputs.flatMap(itemOf))]);
  typist.writeUInt16LE(ORIGIN + typist.length, 3);
  typist.writeUInt32LE(Math.ceil(seconds * TICKS_A_SECOND), 5);
  return typist;
}

/** Null for a graphics mode. The layout is that of `save` in typist.asm. */
function screenOf(dump: Buffer, codePage: CodePage): Screen | null {
  const [attributes, levels, cells] = [256, 273, 465].map((start) => dump.subarray(start));
  if (dump[0x49] > 3) return null;
  const mode = biosMode(dump[0x4a], dump[0x84] + 1);
  return {
    ...mode,
    codePage,
    palette: Array.from(attributes.subarray(0, 16), (colour) => dacColour(levels.subarray(3 * colour))),
    bytes: Uint8Array.from(cells.subarray(0, 2 * mode.columns * mode.rows)),
  };
}

/** The editor respells a line, so only its letters and signs are compared. */
function bare(line: string): string {
  return line.replace(/\s/g, '').toUpperCase();
}

/** The words of the editor's dialog, and the line that it marks. Without a dialog, the program has met STOP. */
function complaintOf(dump: Buffer, { text, codePage }: Source): Pick<RealRun, 'error' | 'line'> {
  const editor = screenOf(dump, codePage);
  if (!editor) return { error: null, line: 0 };
  // The Russian edition speaks in code page 866, where the others' few accents are lost.
  const isRussian = editor.bytes.subarray(0, 160).filter((byte) => byte > 127).length > 20;
  const rows = screenText({ ...editor, codePage: pageNumbered(isRussian ? 866 : 850) ?? codePage }).split(
    '\n',
  );
  const top = rows.findIndex((row, at) => at > 1 && /┌─+.*┐/.test(row) && rows[at + 1].includes('│ '));
  const bottom = rows.findIndex((row, at) => at > top && row.includes('├─'));
  const [left, right] = ['┌', '┐'].map((corner) => rows[top]?.indexOf(corner));
  const words = rows.slice(top + 1, bottom).map((row) => row.slice(left + 1, right).trim());
  const marked = rows.findIndex((_, row) =>
    editor.bytes
      .subarray(160 * row + 2, 160 * row + 158)
      .some((byte, at) => at % 2 === 1 && byte === 0x71 && row > 1),
  );
  const shown = bare(screenText(editor).split('\n')[marked]?.slice(1, 79) ?? '').split('│')[0];
  const lines = text.split('\n').flatMap((line, at) => (shown && bare(line).startsWith(shown) ? at + 1 : []));
  return { error: top < 0 ? null : words.join(' ').trim(), line: lines.length === 1 ? lines[0] : 0 };
}

function resultOf(read: ReadFile, source: Source): Omit<RealRun, 'written'> {
  const state = STATES[String(read(STATE_FILE))];
  if (!state) throw new InputError('QBasic gave no screen under DOSBox. Is the file QBASIC.EXE 1.0 or 1.1?');
  const output = read('D/OUTPUT.BIN');
  const editor = read('D/EDITOR.BIN');
  const complaint = editor ? complaintOf(editor, source) : { error: null, line: 0 };
  const screen = output && screenOf(output, source.codePage);
  if (output && !screen) return { ...complaint, state: 'graphics', screen };
  return { ...complaint, state: state === 'error' && !complaint.error ? 'ended' : state, screen };
}

export function runInQBasic(qbasic: Uint8Array, source: Source, options: RealOptions): Promise<RealRun> {
  const { inputs, seconds, disk = new Map(), isFullSpeed, wanted } = options;
  const files = new Map<string, Uint8Array>([
    ['D/TYPIST.COM', typistFor(options)],
    ['D/P.BAS', writeSource(source)],
  ]);
  for (const [name, content] of disk) files.set(`C/${name.replaceAll('\\', '/')}`, content);
  const paused = inputs.reduce((ticks, input) => ticks + ('ticks' in input ? input.ticks : 0), 0);
  const job: DosJob = {
    qbasic,
    files,
    commands: ['D:\\TYPIST', 'D:\\QBASIC /RUN D:\\P.BAS', 'exit'],
    cycles: isFullSpeed ? 'max' : CYCLES,
    seconds: Math.min(86_400, 30 + 2 * ((inputs.length + 1) * seconds + paused / TICKS_A_SECOND)),
  };
  return inDosbox(job, (read) => ({
    ...resultOf(read, source),
    written: wanted ? read(`C/${wanted}`) : null,
  }));
}
