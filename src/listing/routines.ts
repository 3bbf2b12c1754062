export const GRADES = ['printed', 'inferred', 'ours'] as const;
export type Grade = (typeof GRADES)[number];

export interface Routine {
  readonly name: string;
  /** The number of its first line in the file. */
  readonly first: number;
  readonly lines: readonly string[];
  /** SUBs and FUNCTIONs are the hardware procedures. The game itself is GOSUB routines. */
  readonly isHardware: boolean;
}

/** The name of what stands before the first label. */
export const DECLARATIONS = 'declarations';

const START = /^(?:(\w+):\s*$|(?:SUB|FUNCTION) (\w+))/i;

/** Splits the listing at its labels and procedures. */
export function routinesOf(source: string): Routine[] {
  const routines: (Routine & { lines: string[] })[] = [
    { name: DECLARATIONS, first: 1, lines: [], isHardware: false },
  ];
  source.split(/\r?\n/).forEach((text, above) => {
    const start = START.exec(text);
    if (start)
      routines.push({ name: start[1] ?? start[2], first: above + 1, lines: [], isHardware: !start[1] });
    routines[routines.length - 1].lines.push(text);
  });
  return routines;
}

/** The grade of each line: that of the last mark in a comment above it, or of the routine's first mark. */
export function gradesOf({ lines }: Routine): Grade[] {
  const marks = lines.map((text) => GRADES.find((grade) => text.includes(`' [${grade.toUpperCase()}]`)));
  let grade = (lines[0].startsWith("'") ? undefined : marks.find(Boolean)) ?? 'ours';
  return marks.map((mark) => {
    grade = mark ?? grade;
    return grade;
  });
}

/** The listing with the body of each hardware procedure replaced. Other lines keep their numbers. */
export function swapHardware(source: string, bodyFor: (name: string) => string | undefined): string {
  const swapped = routinesOf(source).flatMap(({ name, lines, isHardware }) => {
    const body = isHardware ? bodyFor(name) : undefined;
    if (body === undefined) return lines;
    const end = lines.findIndex((text) => /^END (SUB|FUNCTION)/i.test(text));
    return [lines[0], body, ...lines.slice(2, end).map(() => ''), ...lines.slice(end)];
  });
  return swapped.join('\n');
}
