import { tidyLines } from '../input/text.ts';
import { celebrate } from '../table/celebrate.ts';
import { DECKS } from '../table/decks.ts';
import { type Game, isWon, type Setup } from '../table/game.ts';
import { movecards } from '../table/stacks.ts';
import { readBoard, writeBoard } from './board.ts';
import { deal } from './deal.ts';
import { cellOf, hit, layout } from './layout.ts';
import { LETTERS, readMove, writeMove } from './notation.ts';
import { click, legalMoves } from './rules.ts';
import { CELLS, COLUMNS, FOUNDATIONS } from './stacks.ts';

const KEYS = Object.fromEntries([...LETTERS].map((letter, index) => [letter, index + 1]));

export function freecell(setup: Setup): Game {
  const deck = DECKS[setup.deck];
  const rules = { deck, supermoves: setup.supermoves };
  const game: Game = {
    setup,
    deck,
    stacksOf: { column: COLUMNS, cell: CELLS, foundation: FOUNDATIONS, stock: [], waste: [] },
    keys: KEYS,
    deal: () => (setup.board === null ? deal(deck, setup.deal) : readBoard(deck, tidyLines(setup.board))),
    draw(screen, table, shown) {
      layout(screen, deck, table, shown);
      if (isWon(game, table)) celebrate(screen, 14);
    },
    cellOf,
    hit,
    click: (table, source, place) => click(rules, table, source, place),
    legalMoves: (table) => legalMoves(rules, table),
    apply: movecards,
    takeBack: (table, { from, to, count }) => movecards(table, { from: to, to: from, count }),
    readMove: (table, text) => readMove(rules, table, text),
    writeMove,
    writeBoard: (table) => writeBoard(deck, table),
  };
  return game;
}
