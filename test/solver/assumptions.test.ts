import { describe, expect, test } from 'vitest';
import { DEFAULT_SETUP, gameFor } from '../../src/session/play/games.ts';
import { STOCK } from '../../src/solit/around/stock-rules.ts';
import { playsAsAssumed } from '../../src/solver/assumptions.ts';
import { rankOf } from '../../src/table/cards.ts';
import { cardAt, moveFrom, topCard } from '../../src/table/stacks.ts';
import { homeOn } from './plain-search.ts';

test.each([
  {},
  { draw: 3 },
  { scoring: 'vegas' },
  { draw: 3, scoring: 'vegas' },
  { game: 'freecell' },
  { game: 'freecell', supermoves: true },
  { game: 'freecell', deck: 'spanish' },
])('the solver knows the rules of %j, unless you have changed one', (setup) => {
  expect(playsAsAssumed(gameFor({ ...DEFAULT_SETUP, ...setup }))).toBe(true);
});

test.each([
  ['any card into an empty column', 'klondike', ({ top, to }) => top === 0 && to <= 7],
  ['a king onto an ace', 'klondike', ({ card, top, to }) => rankOf(card) === 13 && top === 1 && to <= 7],
  ['a run home', 'klondike', ({ card, top, to, count }) => count > 1 && to > 8 && card === top + 1],
  ['no run of 11', 'klondike', ({ count }) => count === 11 && 'refusal'],
  ['no king from a foundation', 'klondike', ({ card, from }) => from > 8 && rankOf(card) === 13 && 'refusal'],
  ['nothing from the waste to column 7', 'klondike', ({ from, to }) => from === 8 && to === 7 && 'refusal'],
  ['two cards in a cell', 'freecell', ({ to, count }) => to === 9 && count === 1],
  ['runs of any length', 'freecell', ({ top, to }) => top === 0 && to <= 8],
])('it notices %s', (_, name, overrule) => {
  const game = gameFor({ ...DEFAULT_SETUP, game: name });
  const click = (table, source, place) => {
    const move = source && moveFrom(table, source, place.stack);
    const ruling = move && overrule({ ...move, card: cardAt(table, source), top: topCard(table, move.to) });
    if (!ruling) return game.click(table, source, place);
    return ruling === 'refusal' ? { kind: 'refusal' } : { kind: 'move', move };
  };
  expect(playsAsAssumed({ ...game, click })).toBe(false);
});

const allowed = (from, to, count) => ({ kind: 'move', move: { from, to, count } });
const REFUSAL = { kind: 'refusal' };

test.each([
  ['a draw of two', {}, ({ from, to }) => from === STOCK && allowed(from, to, 2)],
  ['a draw into a column', {}, ({ from, count }) => from === STOCK && allowed(from, 1, count)],
  ['a draw from a column', {}, ({ from, to, count }) => from === STOCK && allowed(1, to, count)],
  ['no draw from a full stock', {}, ({ from }, { ptrs }) => from === STOCK && ptrs[STOCK] === 24 && REFUSAL],
  ['no draw on the last pass', { scoring: 'vegas' }, ({ from }) => from === STOCK && REFUSAL],
  ['a waste that never goes back', {}, ({ to }) => to === STOCK && REFUSAL],
  ['a waste that goes back a card at a time', {}, ({ from, to }) => to === STOCK && allowed(from, to, 1)],
  ['no turning a card in column 7', {}, ({ from, to }) => from === 7 && to === 7 && REFUSAL],
])('it notices a single click with %s', (_, setup, overrule) => {
  const game = gameFor({ ...DEFAULT_SETUP, ...setup });
  const click = (table, source, place) => {
    const outcome = game.click(table, source, place);
    if (source || outcome.kind !== 'move') return outcome;
    return overrule(outcome.move, table) || outcome;
  };
  expect(playsAsAssumed({ ...game, click })).toBe(false);
});

describe.each(['klondike', 'freecell'])('in %s', (name) => {
  const game = gameFor({ ...DEFAULT_SETUP, game: name });

  test.each([
    ['a game that is not won with every card home', () => false],
    ['a game that is won with a card left', (table) => homeOn(game, table) >= 51],
  ])('it notices %s', (_, isWon) => {
    expect(playsAsAssumed({ ...game, isWon })).toBe(false);
  });
});
