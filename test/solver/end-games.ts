import { dice } from '../../src/listing/verify/cases.ts';
import type { Verdict } from '../../src/solver/verdict.ts';
import { cardCode } from '../../src/table/cards.ts';
import { buildsOn } from '../../src/table/decks.ts';
import type { Game } from '../../src/table/game.ts';
import { emptyTable, pushCard, type Table, topCard } from '../../src/table/stacks.ts';
import { plainVerdict } from './plain-search.ts';
import type { Pick } from './play.ts';

/** The cards that are not home, each with the stack that it is dealt to. */
interface Layout {
  readonly heights: readonly number[];
  readonly cards: readonly number[];
  readonly stacks: readonly number[];
}

const TIGHTENING_SWAPS = 100;
const GAMES_FROM_ONE_LAYOUT = 50;

function randomLayout(game: Game, pick: Pick): Layout {
  const { column, cell, stock, waste } = game.stacksOf;
  const ranks = game.deck.ranks.length;
  const [fewest, spread] = game.setup.game === 'freecell' ? [2, 7] : [1, 6];
  const heights = game.deck.suits.map(() => ranks - fewest - pick(spread));
  const cards = heights
    .flatMap((height, suit) =>
      Array.from({ length: ranks - height }, (_, index) => cardCode(suit, ranks - index)),
    )
    .map((card) => ({ card, order: pick(1000) }))
    .sort((one, other) => one.order - other.order)
    .map(({ card }) => card);
  // FreeCell is only ever lost when crowded. Klondike is dealt to few columns, so that cards lie deep.
  const open = cell.length > 0 ? column : [...column.slice(0, 3 + pick(5)), [...stock, ...waste][pick(2)]];
  const first = cell.length > 0 ? [...cell.slice(pick(2)), ...column] : column.slice(pick(2) * 7);
  const stacks: number[] = [];
  for (let index = 0; index < cards.length; index++) {
    const roomy = open.filter((stack) => stacks.filter((other) => other === stack).length < 7);
    stacks.push(first[index] ?? roomy[pick(roomy.length)]);
  }
  return { heights, cards, stacks };
}

/** In Klondike the run at the end of a column lies face up, and the rest face down. */
function turnDown(game: Game, table: Table): void {
  for (const stack of [...game.stacksOf.column, ...game.stacksOf.stock]) {
    const cards = table.stacks[stack];
    let hidden = table.ptrs[stack];
    if (!game.stacksOf.stock.includes(stack) && hidden > 0) {
      hidden--;
      while (hidden > 0 && buildsOn(game.deck, cards[hidden + 1], cards[hidden])) hidden--;
    }
    for (let index = 1; index <= hidden; index++) cards[index] = -cards[index];
  }
}

function tableOf(game: Game, { heights, cards, stacks }: Layout): Table {
  const table = emptyTable(Object.values(game.stacksOf).flat().length);
  heights.forEach((height, suit) => {
    for (let rank = 1; rank <= height; rank++) {
      pushCard(table, game.stacksOf.foundation[suit], cardCode(suit, rank));
    }
  });
  for (const [index, card] of cards.entries()) pushCard(table, stacks[index], card);
  if (game.setup.game === 'klondike') turnDown(game, table);
  return table;
}

function withSwap(layout: Layout, pick: Pick): Layout {
  const { cards } = layout;
  const one = pick(cards.length);
  const other = (one + 1 + pick(cards.length - 1)) % cards.length;
  return { ...layout, cards: cards.with(one, cards[other]).with(other, cards[one]) };
}

/** How many top cards could go home, or on another. */
function mobility({ deck, stacksOf }: Game, table: Table): number {
  const topsOf = (stacks: readonly number[]): number[] => stacks.map((stack) => topCard(table, stack));
  const columns = topsOf(stacksOf.column);
  const homes = topsOf(stacksOf.foundation);
  return [...columns, ...topsOf(stacksOf.cell)].filter(
    (card) => homes.includes(card - 1) || columns.some((below) => buildsOn(deck, card, below)),
  ).length;
}

/** Random end-games are nearly all won. Swaps that leave fewer moves make a loss likely. */
function tightened(game: Game, start: Layout, pick: Pick): Layout {
  let layout = start;
  let fewest = mobility(game, tableOf(game, start));
  for (let swap = 0; swap < TIGHTENING_SWAPS && fewest > 0; swap++) {
    const swapped = withSwap(layout, pick);
    const moves = mobility(game, tableOf(game, swapped));
    if (moves <= fewest) {
      layout = swapped;
      fewest = moves;
    }
  }
  return layout;
}

export interface EndGame {
  readonly table: Table;
  readonly verdict: Verdict;
  /** It is won, but only with a card back from a foundation. */
  readonly needsTakeBack: boolean;
}

function judge(game: Game, layout: Layout, limit: number): EndGame {
  const table = tableOf(game, layout);
  const forwards = plainVerdict(game, table, limit, false);
  const verdict = forwards === 'lost' ? plainVerdict(game, table, limit) : forwards;
  return { table, verdict, needsTakeBack: forwards === 'lost' && verdict === 'won' };
}

/**
 * Endless end-games that a plain search decides within `limit` positions. They lie on the edge between won
 * and lost, where a wrong pruning shows: each is one swap of two cards from a game that is lost or, once
 * the walk has met such a game, from one that needs a card back.
 */
export function* endGames(game: Game, seed: number, limit: number): Generator<EndGame> {
  const pick = dice(seed);
  for (;;) {
    let layout = tightened(game, randomLayout(game, pick), pick);
    const first = judge(game, layout, limit);
    let { needsTakeBack } = first;
    if (first.verdict !== 'lost' && !needsTakeBack) continue;
    for (let step = 0; step < GAMES_FROM_ONE_LAYOUT; step++) {
      const swapped = withSwap(layout, pick);
      const endGame = judge(game, swapped, limit);
      if (endGame.verdict !== 'unknown') yield endGame;
      needsTakeBack ||= endGame.needsTakeBack;
      if (needsTakeBack ? endGame.needsTakeBack : endGame.verdict === 'lost') layout = swapped;
    }
  }
}

/** End-games with most cards in the stock, part-way through it. Each is one swap of two cards from a lost one. */
export function* stockEndGames(game: Game, seed: number): Generator<Omit<EndGame, 'needsTakeBack'>> {
  const pick = dice(seed);
  for (;;) {
    const draws = pick(12);
    const judged = (layout: Layout): Omit<EndGame, 'needsTakeBack'> => {
      const table = tableOf(game, layout);
      for (let draw = 0; draw < draws; draw++) {
        const outcome = game.click(table, null, { stack: 13, index: table.ptrs[13] });
        if (outcome.kind === 'move') game.apply(table, outcome.move);
      }
      return { table, verdict: plainVerdict(game, table, 150) };
    };
    const { heights, cards } = randomLayout(game, pick);
    let layout: Layout = { heights, cards, stacks: cards.map((_, at) => (at < 3 ? 1 + pick(2) : 13)) };
    if (judged(layout).verdict !== 'lost') continue;
    for (let step = 0; step < GAMES_FROM_ONE_LAYOUT; step++) {
      const swapped = withSwap(layout, pick);
      const endGame = judged(swapped);
      if (endGame.verdict !== 'unknown') yield endGame;
      if (endGame.verdict === 'lost') layout = swapped;
    }
  }
}
