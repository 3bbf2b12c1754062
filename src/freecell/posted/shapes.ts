// The ways in which the lines of a board can stand for its eight columns.
import { errorAtLine } from '../../input/error.ts';
import { say } from '../../words/phrase.ts';
import { COLUMNS } from '../stacks.ts';
import type { Row, Word } from './rows.ts';

/** A word, and the column that it goes to, from 0. */
export interface Placed {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

const WIDTH = COLUMNS.length;
export const NO_CARD = /^(-+|\*|\.+|_+)$/;

/** How many blank lines stand before each of the piles. After a title they are only spacing. */
export function blanksBefore(piles: readonly Row[], all: readonly Row[]): number[] {
  return piles.map((pile, at) => {
    const before = all[all.indexOf(pile) - 1];
    const isAfterTitle = at === 0 && before && before.label !== 'cells' && before.label !== 'foundations';
    return isAfterTitle ? 0 : Math.max(0, pile.line - (before?.line ?? 0) - 1);
  });
}

/** Each line is a column. A blank line is an empty one, where there is room for that. */
export function asColumns(piles: readonly Row[], blanks: readonly number[]): Placed[] {
  const [leading, ...gaps] = blanks;
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, piles.length);
  const spacing = total(gaps) > WIDTH ? Math.min(...gaps) : 0;
  const empties = gaps.map((gap) =>
    piles.length === WIDTH ? 0 : Math.floor((gap - spacing) / (spacing + 1)),
  );
  if (total(empties) > WIDTH) {
    throw errorAtLine(piles[Math.min(WIDTH, piles.length - 1)].line, say('boardShape', total(empties)));
  }
  let column = Math.min(WIDTH - total(empties), Math.floor(leading / (spacing + 1))) - 1;
  const isNumbered = piles.every((pile, at) => pile.column > (piles[at - 1]?.column ?? 0));
  return piles.flatMap(({ words, line, column: named }, at) => {
    column = isNumbered ? named - 1 : column + 1 + (empties[at - 1] ?? 0);
    return words.map(({ text }) => ({ text, line, column }));
  });
}

/** Where each column's cards end: under a ruler or a full row, or else on the narrowest grid that holds them all. */
function edgesOf(piles: readonly Row[], ruler: Row | undefined): number[] {
  const full = ruler ?? piles.find(({ words }) => words.length === WIDTH);
  if (full) return full.words.map(({ end }) => end);
  const ends = piles.flatMap(({ words }) => words.map(({ end }) => end));
  const left = Math.min(...ends);
  const right = Math.max(...ends);
  const pitch = [3, 4, 5, 6].find(
    (step) => right - left < WIDTH * step && ends.every((end) => (end - left) % step === 0),
  );
  if (!pitch) return [];
  const before = Math.min(Math.floor((left - 1) / pitch), WIDTH - 1 - (right - left) / pitch);
  return COLUMNS.map((_, at) => left + pitch * (at - before));
}

/** With no space as wide as a card, neither before its first word nor between two. */
function isPacked(words: readonly Word[], indent: number): boolean {
  return words.every(
    ({ text, end }, at) => end - text.length - (words[at - 1]?.end ?? indent) < (at === 0 ? 3 : 4),
  );
}

/** Each line is a row across. Null if a card would lie between two columns, or on nothing. */
export function asRows(piles: readonly Row[], ruler: Row | undefined): Placed[] | null {
  const edges = edgesOf(piles, ruler);
  const step = piles[0].words.length === WIDTH ? piles[0].words[0].field : 0;
  const hasFields = piles.some(({ words }) => words.some(({ field }) => field > 0));
  const indent =
    edges.length > 0
      ? edges[0] - 2
      : Math.min(...piles.map(({ words: [first] }) => first.end - first.text.length));

  function columnOf(words: readonly Word[], at: number): number {
    if (words.length === WIDTH) return at;
    if (hasFields) return words[at].field - step;
    if (isPacked(words, indent)) return at;
    return edges.findIndex((edge) => Math.abs(edge - words[at].end) <= 1);
  }

  const heights = COLUMNS.map(() => 0);
  const placed: Placed[] = [];
  for (const [depth, { words, line }] of piles.entries()) {
    for (const [at, { text }] of words.entries()) {
      const column = columnOf(words, at);
      if (NO_CARD.test(text)) continue;
      if (heights[column] !== depth) return null;
      heights[column] += 1;
      placed.push({ text, line, column });
    }
  }
  return placed;
}

/** Whether a row leaves a place open before one of its cards, as no list of a column's cards would. */
export function hasGaps(across: readonly Placed[]): boolean {
  return across.some(
    ({ column, line }, at) =>
      column !== (across[at - 1]?.line === line ? across[at - 1].column + 1 : across[0].column),
  );
}

/** Whether some lines, but not all, have a space as wide as a card between two words. */
export function hasHoles(piles: readonly Row[]): boolean {
  const holed = piles.filter(({ words }) =>
    words.some(({ end, text }, at) => at > 0 && end - text.length - words[at - 1].end > 3),
  );
  return holed.length > 0 && !holed.includes(piles[0]) && piles.every(({ words }) => words.length <= WIDTH);
}
