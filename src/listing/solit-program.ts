// What is known of SOLIT.BAS and its edits, beyond what any program has.
import type { Site } from '../basic/compile/compiler.ts';
import type { Program } from '../basic/program.ts';
import type { Source } from '../basic/source.ts';
import { readVariable, valueOfVariable } from '../basic/variables.ts';
import type { Lines } from '../table/layout.ts';

const SCREENROWS = /^([ \t]*CONST +SCREENROWS *= *)(\d+)/im;

export function screenRowsOf({ text }: Source): Lines {
  return SCREENROWS.exec(text)?.[2] === '43' ? 43 : 25;
}

/** As if CONST SCREENROWS had been edited. */
export function onLines(source: Source, lines: Lines): Source {
  return { ...source, text: source.text.replace(SCREENROWS, (_, head) => head + lines) };
}

export function isSolit({ compiled: { main, procedures } }: Program): boolean {
  return (
    ['STACKS', 'PTRS'].every((name) => main.find(name, true)) &&
    ['ASKDEAL', 'WAITCLICK'].every((name) => procedures.has(name))
  );
}

/** Its statements run over and over while nothing happens. */
export function isWaitingLoop({ scope }: Site): boolean {
  return /^(WAITCLICK|MOUSE|PAUSE)$/.test(scope.heading?.name ?? '');
}

/** While a move is half made, a stack may count a slot that holds no card yet. */
export function stacksIn(program: Program): number[][] {
  const stacks = program.compiled.main.find('STACKS', true);
  const ptrs = program.compiled.main.find('PTRS', true);
  const counts = ptrs && valueOfVariable(program, ptrs, [], 13);
  if (!stacks || !Array.isArray(counts)) return [];
  return counts.map((count, index) =>
    Array.from({ length: Math.max(0, Math.min(52, Number(count))) }, (_, below) =>
      Number(valueOfVariable(program, stacks, [index + 1, below + 1]) ?? 0),
    ),
  );
}

export function reasonOf(program: Program): string {
  return String(readVariable(program, 'reason$') ?? '');
}
