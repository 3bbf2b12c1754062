// Looser readings of a list of moves: without the automatic ones, or without the lengths of runs.

import { rankOf, suitOf } from '../../table/cards.ts';
import { type Game, refuse } from '../../table/game.ts';
import type { LooseReading, PlayedStep, Playthrough } from '../../table/posted.ts';
import { allCards, copyTable, type Move, type Table, topCard } from '../../table/stacks.ts';
import { say } from '../../words/phrase.ts';
import { LETTERS } from '../notation.ts';
import { runLength } from '../rules.ts';
import { CELLS, COLUMNS, FOUNDATIONS, homeOf } from '../stacks.ts';

/** These bound the search and its depth. No posted solution comes near either. */
const MOST_POSITIONS = 20_000;
const MOST_MOVES = 2_000;

/** Microsoft's rule: an ace or a two, or a card whose lower cards that could lie on it are home. */
function nextAutomove({ deck }: Game, table: Table): Move | null {
  for (const from of [...CELLS, ...COLUMNS]) {
    const card = topCard(table, from);
    const rank = rankOf(card);
    if (card === 0 || table.ptrs[homeOf(card)] !== rank - 1) continue;
    const { group } = deck.suits[suitOf(card)];
    const isNeeded = deck.suits.some(
      (suit, at) => suit.group !== group && table.ptrs[FOUNDATIONS[at]] < rank - 1,
    );
    if (rank <= 2 || !isNeeded) return { from, to: homeOf(card), count: 1 };
  }
  return null;
}

/** The written move, or for a bare move into an empty column each run that it may mean, the longest first. */
function meanings(game: Game, table: Table, text: string): string[] {
  const from = LETTERS.indexOf(text[0]) + 1;
  const to = LETTERS.indexOf(text[1]) + 1;
  if (!/^[1-8]{2}$/.test(text) || table.ptrs[to] > 0) return [text];
  const longest = Math.max(1, runLength(game.deck, table, from));
  return Array.from({ length: longest }, (_, shorter) => `${text}v${(longest - shorter).toString(16)}`);
}

export function tryReading(
  game: Game,
  start: Table,
  words: readonly string[],
  reading: LooseReading,
  mustWin: boolean,
): Playthrough {
  const table = copyTable(start);
  const steps: PlayedStep[] = [];
  const seen = new Set<string>();
  let furthest: Omit<Playthrough, 'steps'> = { reached: -1 };
  const make = (move: Move, automatic: boolean): void => {
    game.apply(table, move);
    steps.push({ move, automatic });
  };
  const makeAutomoves = (): void => {
    for (let move = nextAutomove(game, table); move; move = nextAutomove(game, table)) make(move, true);
  };

  function search(index: number): boolean {
    // Some writers go on with moves that the game has made by itself.
    if (game.isWon(table) && words.slice(index).every((text) => text.endsWith('h'))) return true;
    if (game.isWon(table)) {
      if (index > furthest.reached) furthest = { reached: index, refusal: refuse(say('gameOver')) };
      return false;
    }
    if (index === words.length) {
      furthest = { reached: index };
      return !mustWin;
    }
    const key = `${index} ${allCards(table).join('/')}`;
    if (seen.has(key) || seen.size > MOST_POSITIONS || index > MOST_MOVES) return false;
    seen.add(key);
    const depth = steps.length;
    for (const text of reading.guessesCounts ? meanings(game, table, words[index]) : [words[index]]) {
      const ruling = game.readMove(table, text);
      if (ruling.kind === 'refusal') {
        if (index > furthest.reached) furthest = { reached: index, refusal: ruling };
        continue;
      }
      make(ruling.move, false);
      if (reading.automoves !== 'never') makeAutomoves();
      if (search(index + 1)) return true;
      for (const { move } of steps.splice(depth).reverse()) game.takeBack(table, move);
    }
    return false;
  }

  if (reading.automoves === 'fromTheDeal') makeAutomoves();
  return search(0) ? { steps, reached: words.length } : { steps: null, ...furthest };
}
