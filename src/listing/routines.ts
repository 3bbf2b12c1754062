import { Fault } from '../basic/errors.ts';
import { Program } from '../basic/program.ts';
import type { Source } from '../basic/source.ts';

export interface Routine {
  readonly name: string;
  /** The number of its first line in the file. */
  readonly first: number;
  /** SUBs and FUNCTIONs are the hardware procedures. The game itself is GOSUB routines. */
  readonly isHardware: boolean;
}

const START = /^\s*(?:([a-z][\w.]*):\s*$|(?:SUB|FUNCTION) +([\w.]+))/i;

/** The labels and procedures of a program. */
export function routinesOf(text: string): Routine[] {
  return text.split('\n').flatMap((line, above) => {
    const start = START.exec(line.slice(0, 200));
    return start ? { name: start[1] ?? start[2], first: above + 1, isHardware: !start[1] } : [];
  });
}

/** The machine jumps past these, or over them. */
const NEVER_REACHED = /^(?:[\w.]+:|\d+)? *(?:$|'|REM\b|(?:ELSE|CASE +ELSE|END +IF|END +SELECT) *(?:$|'))/i;

/** Null for a program that cannot be loaded. */
function linesWithCode(source: Source): Set<number> | null {
  try {
    return new Set(new Program(source).compiled.sites.map(({ line }) => line));
  } catch (error) {
    if (error instanceof Fault) return null;
    throw error;
  }
}

/** The first line from `line` on at which the program can stop. 0 if there is none. */
export function statementLine(source: Source, line: number): number {
  const coded = linesWithCode(source);
  const canStop = (text: string, above: number): boolean =>
    above + 1 >= line && !NEVER_REACHED.test(text.trim()) && (coded?.has(above + 1) ?? true);
  return source.text.split('\n').findIndex(canStop) + 1;
}
