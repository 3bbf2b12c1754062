// Every decision of the game, as a position and a click. No trial asks the port what it allows, so a rule
// that is wrong on both sides hides none of its neighbours.

import type { Cell } from '../../pc/screen.ts';
import { MOST_HIDDEN, MOST_IN_STOCK } from '../../solit/around/board.ts';
import { bookLayout } from '../../solit/around/book-layout.ts';
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { cardCode, rankOf, suitOf } from '../../table/cards.ts';
import { cellToClick, type Layout, LINE_COUNTS, type Lines } from '../../table/layout.ts';
import { type Table, topPlace } from '../../table/stacks.ts';
import { BARE_CELL } from '../solit-program.ts';
import type { Click } from './cases.ts';
import {
  ANY,
  COLUMNS,
  FOUNDATIONS,
  holderOf,
  PACK,
  type Piles,
  pileUnder,
  positionWith,
  range,
  repeated,
  run,
} from './positions.ts';

/** The last click is the one that is tried. Those before it choose its source. */
export interface Trial {
  readonly lines: Lines;
  readonly position: Table;
  readonly clicks: readonly Click[];
}

/** A position, with ways to click on it. */
interface Scene {
  readonly layout: Layout;
  readonly position: Table;
  /** By default the top card, or the empty place. */
  at(stack: number, index?: number): Cell;
  trial(...clicks: Click[]): Trial;
}

const LAYOUTS = { 25: bookLayout(25), 43: bookLayout(43) };
const SUITS = range(0, 3);
const RANKS = range(1, 13);
const ACE_OF_SPADES = cardCode(3, 1);
const KING_OF_SPADES = cardCode(3, 13);

function scene(piles: Piles, lines: Lines = 25): Scene {
  const layout = LAYOUTS[lines];
  const position = positionWith(piles);
  return {
    layout,
    position,
    at: (stack, index = position.ptrs[stack]) => cellToClick(layout, position, { stack, index }),
    trial: (...clicks) => ({ lines, position, clicks }),
  };
}

/** From a column, the waste and a foundation, to each kind of receiver that might take it. And drawn, and turned. */
function* eachCardFromEachStack(): Generator<Trial> {
  for (const card of PACK) {
    const home = pileUnder(rankOf(card) === 1 ? 0 : card - 1, 11);
    for (const from of [1, WASTE, 9]) {
      const receivers = { 2: [], 3: pileUnder(holderOf(card), 3), 10: [], 11: from === 9 ? [] : home };
      const { at, trial } = scene({ ...receivers, [from]: pileUnder(card, from) });
      for (const to of [2, 3, 10, 11]) yield trial(at(from), at(to));
    }
    for (const stack of [1, STOCK]) {
      const { at, trial } = scene({ [stack]: stack === STOCK ? [-ANY, -ANY, -card] : [-card] });
      yield trial(at(stack));
    }
  }
}

function* cardsOntoColumns(): Generator<Trial> {
  for (const card of PACK) {
    const others = PACK.filter((other) => other !== card);
    while (others.length > 0) {
      const tops = others.splice(0, COLUMNS.length);
      const { at, trial } = scene({
        ...Object.fromEntries(tops.map((top, left) => [left + 1, [top]])),
        [WASTE]: [card],
      });
      for (const to of range(1, tops.length)) yield trial(at(WASTE), at(to));
    }
  }
}

/** A foundation holds all below its top card, so a card never meets a higher one of its own suit there. */
function* cardsOntoFoundations(): Generator<Trial> {
  for (const card of PACK) {
    for (const rank of RANKS) {
      const suits = SUITS.filter((suit) => suit !== suitOf(card) || rank < rankOf(card));
      const homes = suits.map(
        (suit) => [9 + ((suit + rank) % 4), pileUnder(cardCode(suit, rank), 9)] as const,
      );
      const { at, trial } = scene({ ...Object.fromEntries(homes), 1: [card] });
      for (const [to] of homes) yield trial(at(1), at(to));
    }
  }
}

/** A card and the top card of a receiver: empty for a king and an ace, fitting, and fitting but face down. */
function meetingsAt(from: number, to: number): (readonly [card: number, top: number])[] {
  const two = ACE_OF_SPADES + 1;
  const empty = [[KING_OF_SPADES, 0] as const, [ACE_OF_SPADES, 0] as const];
  if (from === to) return [[two, two]];
  if (FOUNDATIONS.includes(to)) return [...empty, [two, FOUNDATIONS.includes(from) ? 1 : ACE_OF_SPADES]];
  return [...empty, [two, holderOf(two)], ...(to <= 7 ? [[two, -holderOf(two)] as const] : [])];
}

function* pairsOfStacks(): Generator<Trial> {
  for (const from of range(1, 12)) {
    for (const to of range(1, STOCK)) {
      for (const [card, top] of meetingsAt(from, to)) {
        const { at, trial } = scene({ [to]: pileUnder(top, to), [from]: pileUnder(card, from) });
        yield trial(at(from), at(to));
      }
    }
  }
  for (const stack of range(1, STOCK)) {
    const { at, trial } = scene({ [stack]: [] });
    yield trial(at(stack));
  }
}

/** Each run, whole and as the end of a longer one. */
function* runs(): Generator<Trial> {
  for (const highest of RANKS) {
    for (const lowest of range(1, highest)) {
      const cards = run(highest, lowest);
      const hidden = repeated(-ANY, (highest + lowest) % (MOST_HIDDEN + 1));
      const holder = highest === 13 ? [] : [run(highest + 1, highest + 1)[0] + 13];
      const sameColour = highest === 13 ? [] : [cards[0] + 14];
      const belowLowest = lowest === 1 ? [] : pileUnder(cards[cards.length - 1] - 1, 9);
      for (const pile of highest === 13 ? [cards] : [cards, run(13, lowest)]) {
        const { at, trial, position } = scene({
          1: [...hidden, ...pile],
          2: holder,
          3: sameColour,
          4: [],
          9: belowLowest,
        });
        const source = at(1, position.ptrs[1] - cards.length + 1);
        for (const to of [3, 9, 10, 1, 4, 2]) yield trial(source, at(to));
      }
    }
  }
}

/** Each length of run onto each height of receiver that can take it. Play seldom builds the tall ones. */
function* runsOntoHeights(): Generator<Trial> {
  for (const holder of range(2, 13)) {
    for (const count of range(1, holder - 1)) {
      for (const hidden of range(0, MOST_HIDDEN)) {
        const from = 1 + ((holder + count) % 7);
        const to = 1 + ((from + (hidden % 6)) % 7);
        const cards = run(holder - 1, holder - count).map((card) => card + 13);
        const beneath = repeated(-ANY, (count + hidden) % (MOST_HIDDEN + 1));
        const { at, trial } = scene({
          [from]: [...beneath, ...cards],
          [to]: [...repeated(-ANY, hidden), ...run(13, holder)],
        });
        yield trial(at(from, beneath.length + 1), at(to));
      }
    }
  }
}

/** Each button picks, lets go, moves, turns a card and deals. */
function* buttons(): Generator<Trial> {
  const { at, trial } = scene({ 1: [KING_OF_SPADES], 2: [], 3: [-ANY] });
  for (const button of [1, 2]) {
    const pressed = (stack: number): Click => ({ ...at(stack), button });
    yield trial(pressed(1), at(2));
    yield trial(at(1), pressed(2));
    yield trial(at(1), pressed(1));
    yield trial(pressed(3));
    yield trial(pressed(STOCK));
  }
}

/** A click on the stock, and one after it that shows what it left marked. And with each size of waste, its top card played. */
function* stockAndWaste(): Generator<Trial> {
  const homes = Object.fromEntries(SUITS.map((suit) => [9 + suit, pileUnder(cardCode(suit, 3), 9)]));
  for (const waste of range(0, MOST_IN_STOCK)) {
    for (const stock of range(0, MOST_IN_STOCK - waste)) {
      const wasteCards = waste > 0 ? [...repeated(ANY, waste - 1), cardCode(0, 4)] : [];
      const { at, trial } = scene({ ...homes, [WASTE]: wasteCards, [STOCK]: repeated(-ANY, stock) });
      yield trial(at(STOCK), at(10));
      yield trial(at(WASTE), at(9));
    }
  }
}

function* drawnCards(): Generator<Trial> {
  for (const lines of LINE_COUNTS) {
    for (const card of PACK) {
      for (const stack of [1 + (card % 7), WASTE, 9 + suitOf(card)]) {
        const { at, trial } = scene({ [stack]: pileUnder(card, stack) }, lines);
        yield trial(at(stack));
      }
    }
  }
}

/** Each column has each height, and each number of face-up cards meets each number of face-down ones. */
function* pileHeights(): Generator<Trial> {
  for (const lines of LINE_COUNTS) {
    for (const stack of COLUMNS) {
      for (const faceUp of range(0, 13)) {
        const hidden = (stack + faceUp) % (MOST_HIDDEN + 1);
        const pile = [...repeated(-ANY, hidden), ...run(13, 14 - faceUp)];
        const { at, trial, layout } = scene({ [stack]: pile }, lines);
        const { row, column } = at(stack);
        for (const down of [layout.card.rows, layout.card.rows - 1]) yield trial({ row: row + down, column });
        for (const beneath of [0, MOST_HIDDEN]) {
          const other = scene({ [stack]: [...repeated(-ANY, beneath), ...run(13, 14 - faceUp)] }, lines);
          yield other.trial({ row: 2, column });
        }
      }
    }
  }
}

/** The first and last rows are each side's own bars. */
function* everyCell(): Generator<Trial> {
  const piles = {
    1: [KING_OF_SPADES],
    2: [-ANY],
    4: [-ANY, -ANY, ...run(13, 3)],
    7: [-ANY, cardCode(1, 9), cardCode(3, 8)],
    [WASTE]: [ANY, ANY],
    ...Object.fromEntries(SUITS.map((suit) => [9 + suit, [cardCode(suit, 1)]])),
  };
  for (const lines of LINE_COUNTS) {
    const { trial } = scene(piles, lines);
    for (const row of range(2, lines - 1)) for (const column of range(1, 80)) yield trial({ row, column });
  }
}

/** A click on an empty place shows only when it receives something. */
function* edgesOfPlaces(): Generator<Trial> {
  for (const lines of LINE_COUNTS) {
    for (const stack of [...COLUMNS, ...FOUNDATIONS, STOCK]) {
      const card = stack <= 7 ? KING_OF_SPADES : ACE_OF_SPADES;
      const { at, trial, layout, position } = scene({ [stack]: [], [WASTE]: [ANY, ANY, card] }, lines);
      const corner = layout.cellOf(position, topPlace(position, stack));
      const source = stack === STOCK ? [] : [at(WASTE)];
      const { rows, columns } = layout.card;
      for (const row of [-1, 0, rows - 1, rows].map((down) => corner.row + down).filter((each) => each > 1)) {
        for (const across of [-1, 0, columns - 1, columns]) {
          yield trial(...source, { row, column: corner.column + across });
        }
      }
    }
  }
}

/** The last card but one and the last go home, a click deals again, and another finds the new game not won. */
function* wins(): Generator<Trial> {
  for (const lines of LINE_COUNTS) {
    for (const last of SUITS) {
      const homes = SUITS.map((suit) => [9 + suit, pileUnder(cardCode(suit, suit === last ? 11 : 13), 9)]);
      const { at, trial } = scene(
        { ...Object.fromEntries(homes), 1: [cardCode(last, 12)], 2: [cardCode(last, 13)] },
        lines,
      );
      yield trial(at(1), at(9 + last), at(2), at(9 + last), BARE_CELL, BARE_CELL);
    }
  }
}

/** By what they count. The simplest come first, because the first difference of each kind is the one reported. */
export const TRIALS: Readonly<Record<string, () => Iterable<Trial>>> = {
  'moves of each card from each kind of stack': eachCardFromEachStack,
  'moves between each pair of stacks': pairsOfStacks,
  'cards onto the top card of a column': cardsOntoColumns,
  'cards onto the top card of a foundation': cardsOntoFoundations,
  'moves of runs of each length': runs,
  'moves of runs onto each height of column': runsOntoHeights,
  'clicks with the other buttons': buttons,
  'clicks at each size of stock and waste': stockAndWaste,
  'cards drawn and marked': drawnCards,
  'clicks on piles of each height': pileHeights,
  'clicks, one on each cell of the table': everyCell,
  'clicks at the edges of empty places': edgesOfPlaces,
  wins,
};
