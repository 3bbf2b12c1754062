import { parseChoice, parseSwitch } from '../../input/choice.ts';
import { dressed, dressedTall } from '../../table/dress.ts';
import { DRAWS, type Game, SCORINGS, type Setup } from '../../table/game.ts';
import type { GameKind } from '../../table/kind.ts';
import type { Layout, Look } from '../../table/layout.ts';
import { say } from '../../words/phrase.ts';
import { KLONDIKE_POSTS } from './board.ts';
import { bookLayout } from './book-layout.ts';
import { bookRules } from './book-rules.ts';
import { fanned } from './fan.ts';
import { klondikeScore } from './score.ts';
import { withLastPassMarked, withWasteFanned } from './stock-layout.ts';
import { WASTE, withStockRules } from './stock-rules.ts';

/** Whether the cards move as they do in the listing. A standard score only watches. */
export function playsAsTheBook({ game, draw, scoring }: Setup): boolean {
  return game === 'klondike' && draw === 1 && scoring !== 'vegas';
}

function rules(setup: Setup): Game {
  const game = playsAsTheBook(setup) ? bookRules(setup) : withStockRules(bookRules(setup));
  return setup.scoring === 'none'
    ? game
    : { ...game, score: (table, moves, seconds) => klondikeScore(setup, table, moves, seconds) };
}

/** The waste's fan of three needs room, so there the stock moves left. */
function tallLefts(draw: number, { cards }: Look): number[] {
  const first = cards === 'fine' ? 5 : 4;
  const columns = Array.from({ length: 7 }, (_, order) => first + 5 * order);
  const besideFan = cards === 'fine' ? 2 : 3;
  const stock = draw === 1 ? first : besideFan;
  return [0, ...columns, stock + 5, ...columns.slice(3), stock];
}

function cardsLayout(game: Game, look: Look): Layout {
  const { lines, fan, layout } = look;
  const { draw } = game.setup;
  if (layout === 'tall') {
    const spread = (stack: number): number => (stack === WASTE ? draw : 1);
    return dressedTall(game, { lefts: tallLefts(draw, look), spread, sign: () => '' }, look);
  }
  const book = dressed(game, fan ? fanned(bookLayout(lines)) : bookLayout(lines), look);
  return draw === 1 ? book : withWasteFanned(book);
}

export const KLONDIKE: GameKind = {
  name: 'klondike',
  variants: [{ name: 'klondike', game: 'klondike', deck: 'french' }],
  options: [
    {
      name: 'draw',
      read: (text) => ({ draw: parseChoice('draw', DRAWS, text) }),
      write: ({ draw }) => (draw === 1 ? null : String(draw)),
    },
    {
      name: 'scoring',
      read: (text) => ({ scoring: parseChoice('scoring', SCORINGS, text) }),
      write: ({ scoring }) => (scoring === 'none' ? null : scoring),
    },
    {
      name: 'timed',
      read: (text) => ({ timed: parseSwitch('timed', text) }),
      write: ({ timed }) => (timed ? 'yes' : null),
    },
  ],
  commands: { gameMenu: ['drawAndScore'], optionsMenu: [] },
  strictestRules: [{ scoring: 'vegas' }, { scoring: 'vegas', draw: 3 }],
  posts: KLONDIKE_POSTS,
  has43Lines: true,
  hasLongDeals: () => false,
  // Seven lone cards look like a fault.
  noteOnTable: ({ layout, fan }) => (layout === 'book' && !fan ? say('hiddenCards') : null),
  rules,
  layout(game, look) {
    const cards = cardsLayout(game, look);
    return game.setup.scoring === 'vegas' ? withLastPassMarked(cards, game.setup) : cards;
  },
};
