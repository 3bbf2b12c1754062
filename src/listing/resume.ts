// Where a game of our listing stands, so that a new run of it can go on from there.

import type { Program } from '../basic/program.ts';
import { giveNumber } from '../basic/typist.ts';
import { readVariable, writeVariable } from '../basic/variables.ts';
import type { Standing } from '../session/storage/dos-games.ts';
import { bookLayout } from '../solit/around/book-layout.ts';
import { cellToClick, type Lines } from '../table/layout.ts';
import { tableOf } from '../table/stacks.ts';
import { clickIn, setPosition, stacksIn } from './solit-program.ts';
import { MOST_TICKS, waitsForClick } from './verify/our-machine.ts';

/** Null where it has no game, and undefined while it is at work on a click. */
export function standingOf(program: Program): Standing | null | undefined {
  if (program.isOver || program.machine.isEditing) return null;
  if (!waitsForClick(program)) return undefined;
  const [deal, moves, source, sourceCard] = ['number&', 'moves&', 'source%', 'sourcecard%'].map((name) =>
    Number(readVariable(program, name)),
  );
  return { deal, moves, source, sourceCard, cards: stacksIn(program) };
}

/** Takes a run that has just started to that place. */
export function resume(
  program: Program,
  lines: Lines,
  { deal, moves, cards, source, sourceCard }: Standing,
): void {
  const runUntil = (isThere: (running: Program) => boolean): void => {
    for (let left = MOST_TICKS; left > 0 && !program.isOver; left--) {
      program.runTick();
      if (isThere(program)) return;
    }
  };
  const table = tableOf(cards);
  const counter = program.compiled.main.find('MOVES&', false);
  runUntil(({ machine }) => machine.isEditing);
  giveNumber(program.machine, deal);
  runUntil(waitsForClick);
  if (counter) writeVariable(program, counter, [], moves);
  setPosition(program, table);
  runUntil(waitsForClick);
  if (source < 1 || source > cards.length) return;
  clickIn(program, cellToClick(bookLayout(lines), table, { stack: source, index: sourceCard }));
  runUntil(waitsForClick);
}
