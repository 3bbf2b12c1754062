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

/** The first line from `line` on that is not blank, a comment or a bare label. 0 if there is none. */
export function statementLine(text: string, line: number): number {
  const isIdle = (each: string): boolean => /^(?:[\w.]+:|\d+)? *(?:$|'|REM\b)/i.test(each.trim());
  return text.split('\n').findIndex((each, above) => above + 1 >= line && !isIdle(each)) + 1;
}
