// What is known of SOLIT.BAS and its edits, beyond what any program has.
import type { Site } from '../basic/compile/compiler.ts';
import type { Program } from '../basic/program.ts';
import type { Source } from '../basic/source.ts';
import { give, letGo } from '../basic/typist.ts';
import { readVariable, valueOfVariable, writeVariable } from '../basic/variables.ts';
import type { Cell } from '../pc/screen.ts';
import type { Lines } from '../table/layout.ts';
import { allCards, type Table } from '../table/stacks.ts';
import { routinesOf } from './routines.ts';

const SCREENROWS = /^([ \t]*CONST\b[^'\n]*?\bSCREENROWS%? *= *)(\d+)/im;

export function screenRowsOf({ text }: Source): Lines {
  return SCREENROWS.exec(text)?.[2] === '43' ? 43 : 25;
}

/** The port has no table of that many lines, so nothing can be compared. */
export function hasOtherRows({ text }: Source): boolean {
  return !['25', '43', undefined].includes(SCREENROWS.exec(text)?.[2]);
}

/** Whether a text that may not load is SOLIT.BAS or an edit of it. */
export function looksLikeSolit(text: string): boolean {
  return [/\bptrs\(/i, /\bWaitClick\b/i, /\bAskDeal\b/i].every((name) => name.test(text));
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

/** No stack reaches it. A click there only has the screen shown. */
export const BARE_CELL: Cell = { row: 2, column: 1 };

/** Whether `setPosition` finds the names that it needs. */
export function takesPositions({ text }: Pick<Source, 'text'>): boolean {
  return routinesOf(text).some(({ name }) => name.toLowerCase() === 'layout') && /\bsource%/i.test(text);
}

export function clickIn({ machine }: Program, cell: Cell & { readonly button?: number }): void {
  give(machine, { cell, button: cell.button ?? 0 });
  letGo(machine);
}

/** For a listing that waits for a click. It draws the new table in the ticks that follow. */
export function setPosition(program: Program, position: Table): void {
  const { main } = program.compiled;
  const stacks = main.find('STACKS', true);
  const ptrs = main.find('PTRS', true);
  const source = main.find('SOURCE%', false);
  if (!stacks || !ptrs || !source) return;
  for (const [above, cards] of allCards(position).entries()) {
    writeVariable(program, ptrs, [above + 1], cards.length);
    for (const [below, card] of cards.entries()) writeVariable(program, stacks, [above + 1, below + 1], card);
  }
  writeVariable(program, source, [], 0);
  program.machine.events.interrupt(program.compiled.label('LAYOUT', main).pc);
  clickIn(program, BARE_CELL);
}

export function reasonOf(program: Program): string {
  return String(readVariable(program, 'reason$') ?? '');
}
