import { diskOf } from '../../../basic/machine/fill-disk.ts';
import { readScript } from '../../../basic/script.ts';
import type { Source } from '../../../basic/source.ts';
import { InputError, printable } from '../../../input/error.ts';
import { encodeGif } from '../../../screens/pictures/gif.ts';
import { exactShot } from '../../../screens/shot.ts';
import { runInQBasic } from '../../dos/real-run.ts';
import type { BasicState } from '../../run-basic.ts';
import { type ScreenMembers, withScreenMembers } from '../../screen-members.ts';
import { type Arguments, type CliCommand, ProgramError } from '../arguments.ts';
import { nameOf, writeOutput } from '../files.ts';
import { chooseFormat, type Formats, SCREEN_FORMATS } from '../formats.ts';
import { basicOptions, PROGRAM_OPTIONS, readProgram, readQBasic, runFile } from '../program.ts';

type Result = ScreenMembers & { json(): BasicState; gif(): Uint8Array };

const FORMATS: Formats<Result> = {
  ...SCREEN_FORMATS,
  gif: (result) => result.gif(),
  json: (result) => `${JSON.stringify(result.json())}\n`,
};

/** Real QBasic's line is 0 where it cannot be told. */
function complaint(path: string, line: number, error: string): string {
  return `${nameOf(path)}${line > 0 ? `:${line}` : ''}: ${error}`;
}

function onOurMachine(path: string, source: Source, options: Arguments['options']): Result {
  const { running, program } = runFile(path, source, options);
  const { fault } = program.machine;
  if (fault?.kind === 'unsupported') throw new ProgramError(complaint(path, fault.line, fault.message));
  return running;
}

async function inRealQBasic(
  path: string,
  source: Source,
  options: Arguments['options'],
  qbasic: Uint8Array,
): Promise<Result> {
  if (options.clock !== undefined)
    throw new InputError('Real QBasic has its own clock, so --clock cannot be given.');
  const { input = '', seconds, disk } = basicOptions(options, source);
  const { state, screen, line, error } = await runInQBasic(qbasic, source, {
    inputs: readScript(input, source.codePage),
    seconds,
    disk: diskOf(disk, source.codePage),
  });
  if (state === 'graphics') throw new ProgramError(complaint(path, 0, 'A graphics mode is not supported'));
  if (state === 'refused' || !screen) {
    throw new ProgramError(complaint(path, line, error ?? 'QBasic did not start it'));
  }
  const json = (): BasicState => ({ state, line, error, columns: screen.columns, rows: screen.rows });
  const gif = (): Uint8Array => encodeGif([{ screen, label: '' }]);
  return withScreenMembers({ json, gif }, () => exactShot(screen));
}

export const run: CliCommand = {
  help: `Usage: solit run PROGRAM.BAS [--input TEXT] [--format F] [-o FILE] [--qbasic QBASIC.EXE]

Runs a QBasic program in text mode, and writes the screen that it ends or rests on.

  --input "Ann{Enter}{Up}{Click 2,13}"   what to type; or --input-file FILE
        In braces: Enter, Esc, Tab, Backspace, Up, Down, Left, Right, Home, End, PgUp,
        PgDn, Ins, Del, F1-F12, Ctrl+C, Alt+X, Shift+Tab and the like, Click row,column,
        RightClick row,column. {{} is a brace. {Wait 18} lets 18 clock ticks pass, which
        is a second, and then gives the next item whether or not the program rests.
  --seconds N       how much of its own time may pass without input; the default is 60
  --clock N         starts its clock N seconds after midnight, which RANDOMIZE TIMER reads
  --codepage N      437, 850 or 866; or 1251 for a Russian source from Windows.
                    The default is 437, or 866 for Unicode with Cyrillic in it.
  --disk FOLDER     files to copy to its disk; nothing is written back
  --format F        text, ansi, bin, png, gif, screen, or json: { state, line, error, columns, rows }
  --qbasic FILE     runs it in your own Microsoft QBasic, under dosbox, in real time

Exit status: 2 it cannot be loaded or needs what is not supported, 3 it stopped on an error.`,
  options: [...PROGRAM_OPTIONS, 'format', 'output', 'qbasic'],
  files: ['PROGRAM.BAS'],
  async run({ options, files: [path] }) {
    const format = chooseFormat(FORMATS, options, 'text');
    const source = readProgram(path, options);
    const result =
      options.qbasic === undefined
        ? onOurMachine(path, source, options)
        : await inRealQBasic(path, source, options, readQBasic(options.qbasic));
    const { error, line } = result.json();
    if (error) {
      console.error(printable(complaint(path, line, error)));
      process.exitCode = 3;
    }
    await writeOutput(options.output, format(result));
  },
};
