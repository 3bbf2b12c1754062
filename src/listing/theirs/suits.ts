// Which suit each group of a listing's codes is, by what it draws for them.
import { InputError, quoted } from '../../input/error.ts';
import { inkOf, offsetOf, paperOf, type Screen } from '../../pc/screen.ts';
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { suitOf } from '../../table/cards.ts';
import { tableOf, topCard, topPlace } from '../../table/stacks.ts';
import { type Habits, make } from './attempts.ts';
import { type Driver, OUR_SUITS, type Suits } from './driver.ts';

/** In the order of the port's suits, which is that of the characters 3 to 6. */
export const SUIT_LETTERS = 'HDCS';
const FIRST_SIGN = 3;
/** The letters that may stand for each suit: the English one, and the Russian one in code page 866. */
const INITIALS = ['H\x97', 'D\x81', 'C\x92', 'S\x8f'];
const RED = 4;
const CARD = { rows: 8, columns: 7 };

export interface SuitsRead {
  readonly suits: Suits;
  /** With only the colours known, the two suits of each may be the other way round. The rules cannot tell. */
  readonly from: 'signs' | 'colours' | 'option';
}

export function parseSuits(text: string): SuitsRead {
  const suits = [...text.toUpperCase()].map((letter) => SUIT_LETTERS.indexOf(letter));
  if (suits.toSorted().join() === OUR_SUITS.join()) return { suits, from: 'option' };
  throw new InputError(`--suits takes the letters S, H, C and D, each once, not ${quoted(text)}.`);
}

interface Seen {
  /** How many cells show each suit's sign. */
  readonly signs: number[];
  /** How many cards show each suit's letter. */
  readonly initials: number[];
  cards: number;
  redCards: number;
}

function look(screen: Screen, row: number, column: number, seen: Seen): void {
  const shown = new Set<string>();
  let isRed = false;
  for (let down = 0; down < CARD.rows; down++) {
    for (let across = 0; across < CARD.columns; across++) {
      const [code, attribute] = screen.bytes.subarray(offsetOf(screen, row + down, column + across));
      if (code - FIRST_SIGN in seen.signs) seen.signs[code - FIRST_SIGN] += 1;
      shown.add(String.fromCharCode(code));
      isRed ||= paperOf(attribute) === RED || (code > 0 && code !== 32 && (inkOf(attribute) & 7) === RED);
    }
  }
  for (const suit of OUR_SUITS)
    seen.initials[suit] += Number([...INITIALS[suit]].some((each) => shown.has(each)));
  seen.cards += 1;
  seen.redCards += Number(isRed);
}

/** It looks at the top card of each column, and at each card that the stock deals. */
function lookAtAll(driver: Driver, habits: Habits): Seen[] {
  const groups = OUR_SUITS.map(
    (): Seen => ({ signs: [0, 0, 0, 0], initials: [0, 0, 0, 0], cards: 0, redCards: 0 }),
  );
  let table = tableOf(driver.cards());
  const lookAt = (stack: number): void => {
    const { row, column } = driver.layout.cellOf(table, topPlace(table, stack));
    const card = topCard(table, stack);
    if (card > 0 && card <= 52) look(driver.seat.program().screen(), row, column, groups[suitOf(card)]);
  };
  for (let stack = 1; stack < WASTE; stack++) lookAt(stack);
  while (
    table.ptrs[STOCK] > 0 &&
    make(driver, table, { source: topPlace(table, STOCK), to: null }, habits).agrees
  ) {
    table = tableOf(driver.cards());
    lookAt(WASTE);
  }
  return groups;
}

/** Null where its screen does not tell. The driver must not have been given suits yet. */
export function readSuits(driver: Driver, habits: Habits): SuitsRead | null {
  const groups = driver.trying(() => lookAtAll(driver, habits));
  const bySigns = groups.map(({ signs }) =>
    Math.max(...signs) > 0 ? signs.indexOf(Math.max(...signs)) : -1,
  );
  const unseen = OUR_SUITS.filter((suit) => !bySigns.includes(suit));
  const suits = bySigns.map((suit) => (suit < 0 && unseen.length === 1 ? unseen[0] : suit));
  if (suits.toSorted().join() === OUR_SUITS.join()) return { suits, from: 'signs' };
  const byLetters = groups.map(({ initials, cards }) => initials.indexOf(cards));
  if (byLetters.toSorted().join() === OUR_SUITS.join()) return { suits: byLetters, from: 'signs' };
  const areRed = groups.map(({ cards, redCards }) => cards > 0 && redCards === cards);
  if (areRed.filter(Boolean).length !== 2) return null;
  const byColour = areRed.map((isRed, group) => (isRed ? 0 : 2) + Number(areRed.indexOf(isRed) < group));
  return { suits: byColour, from: 'colours' };
}
