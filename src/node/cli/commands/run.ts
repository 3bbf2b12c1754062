import { printable } from '../../../input/error.ts';
import type { RunningBasic } from '../../run-basic.ts';
import type { CliCommand } from '../arguments.ts';
import { nameOf, writeOutput } from '../files.ts';
import { chooseFormat, type Formats, SCREEN_FORMATS } from '../formats.ts';
import { PROGRAM_OPTIONS, readProgram, runFile } from '../program.ts';

const FORMATS: Formats<RunningBasic> = {
  ...SCREEN_FORMATS,
  json: (running) => `${JSON.stringify(running.json())}\n`,
};

export const run: CliCommand = {
  help: `Usage: solit run PROGRAM.BAS [--input TEXT] [--format F] [-o FILE]

Runs a QBasic program in text mode, and writes the screen that it ends or rests on.

  --input "Ann{Enter}{Up}{Click 2,13}"   what to type; or --input-file FILE
        In braces: Enter, Esc, Tab, Backspace, Up, Down, Left, Right, Home, End, PgUp,
        PgDn, Ins, Del, F1-F10, Click row,column, RightClick row,column. {{} is a brace.
  --seconds N              how much of its own time may pass without input; the default is 60
  --codepage 437|850|866   the default is 437, or 866 for Unicode with Cyrillic in it
  --disk FOLDER            files to copy to its disk; nothing is written back
  --format F               text, ansi, bin, png, screen, or json: { state, line, error, columns, rows }

Exit status: 2 it cannot be loaded or needs what is not supported, 3 it stopped on an error.`,
  options: [...PROGRAM_OPTIONS, 'format', 'output'],
  files: ['PROGRAM.BAS'],
  async run({ options, files: [path] }) {
    const format = chooseFormat(FORMATS, options, 'text');
    const { running, program } = runFile(path, readProgram(path, options), options);
    const isUnsupported = program.machine.fault?.kind === 'unsupported';
    if (running.error) {
      console.error(printable(`${nameOf(path)}:${running.line}: ${running.error}`));
      process.exitCode = isUnsupported ? 2 : 3;
    }
    if (!isUnsupported) await writeOutput(options.output, format(running));
  },
};
