import { parseChoice, parseSwitch } from '../input/choice.ts';
import { DECK_NAMES, DECKS } from '../table/decks.ts';
import { dressed, dressedTall } from '../table/dress.ts';
import type { Game, Setup } from '../table/game.ts';
import type { GameKind } from '../table/kind.ts';
import { movecards } from '../table/stacks.ts';
import type { TallPlan } from '../table/tall.ts';
import { readOwnBoard, writeBoard } from './board.ts';
import { deal } from './deal.ts';
import { wideLayout } from './layout.ts';
import { LETTERS, readMove, writeMove } from './notation.ts';
import { FREECELL_POSTS } from './posted/reader.ts';
import { click, legalMoves, runLength } from './rules.ts';
import { CELLS, COLUMNS, FOUNDATIONS, STACK_COUNT } from './stacks.ts';

const KEYS = Object.fromEntries([...LETTERS].map((letter, index) => [letter, index + 1]));

function freecellRules(setup: Setup): Game {
  const deck = DECKS[setup.deck];
  const rules = { deck, supermoves: setup.supermoves };
  return {
    setup,
    deck,
    stacksOf: { column: COLUMNS, cell: CELLS, foundation: FOUNDATIONS, stock: [], waste: [] },
    keys: KEYS,
    deal: () => (setup.board === null ? deal(deck, setup.deal) : readOwnBoard(deck, setup.board)),
    click: (table, source, place) => click(rules, table, source, place),
    isWon: ({ ptrs }) => FOUNDATIONS.every((stack) => ptrs[stack] === deck.ranks.length),
    movable: (table, stack) => runLength(deck, table, stack),
    legalMoves: (table) => legalMoves(rules, table),
    apply: (table, { from, to, count }) => movecards(table, from, to, count),
    takeBack: (table, { from, to, count }) => movecards(table, to, from, count),
    readMove: (table, text) => readMove(rules, table, text),
    writeMove,
    writeBoard: (table) => writeBoard(deck, table),
  };
}

function tallPlan(game: Game): TallPlan {
  return {
    lefts: Array.from({ length: STACK_COUNT + 1 }, (_, stack) => 2 + 5 * ((stack + 7) % 8)),
    spread: () => 1,
    sign: (stack) => game.deck.suits[FOUNDATIONS.indexOf(stack)]?.sign ?? '',
  };
}

export const FREECELL: GameKind = {
  name: 'freecell',
  variants: [
    { name: 'freecellFrench', game: 'freecell', deck: 'french' },
    { name: 'freecellSpanish', game: 'freecell', deck: 'spanish' },
  ],
  options: [
    {
      name: 'deck',
      read: (text) => ({ deck: parseChoice('deck', DECK_NAMES, text) }),
      write: ({ deck }) => (deck === 'french' ? null : deck),
    },
    {
      name: 'supermoves',
      read: (text) => ({ supermoves: parseSwitch('supermoves', text) }),
      write: ({ supermoves }) => (supermoves ? 'yes' : null),
    },
  ],
  commands: { gameMenu: [], optionsMenu: ['supermoves'] },
  strictestRules: [{ supermoves: false }],
  posts: FREECELL_POSTS,
  has43Lines: false,
  hasLongDeals: ({ deck }) => deck === 'french',
  noteOnTable: () => null,
  rules: freecellRules,
  layout: (game, look) =>
    look.layout === 'book' ? dressed(game, wideLayout(game), look) : dressedTall(game, tallPlan(game), look),
};
