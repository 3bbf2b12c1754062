// What a program comes to on our machine, in the terms in which real QBasic's results are kept.
import { InputError, runBasic } from '../../../src/node/index.ts';
import { screenText } from '../../../src/pc/screen-text.ts';
import { CASES_A_PROGRAM } from './generator.ts';

/** The last row holds QBasic's closing prompt. */
export function withoutLastRow(bytes, columns) {
  return [...bytes.subarray(0, -2 * columns)];
}

export function caseRows(text) {
  return text
    .split('\n')
    .slice(0, CASES_A_PROGRAM)
    .map((row) => row.trimEnd());
}

export function realCaseRows({ screen, error }) {
  return caseRows(screen ? screenText(screen) : `${error}\n`.repeat(CASES_A_PROGRAM));
}

/** A line of loading.txt is a verdict and a program, whose lines are parted by " | ". */
export function loadingCases(file) {
  return String(file)
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [, verdict, written] = /^(?:(runs|stops|refused): +)?(.*)$/.exec(line);
      return { verdict, written, source: `${written.replaceAll(' | ', '\n')}\n` };
    });
}

export function verdictOf(state) {
  return { refused: 'refused', error: 'stops' }[state] ?? 'runs';
}

/** The running program, or the error that refuses it. */
export function tryBasic(source, options) {
  try {
    return runBasic(source, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { state: 'refused', error: error.message };
  }
}
