// Positions of the whole pack, built around the few cards that matter.
import { MOST_HIDDEN, MOST_IN_STOCK } from '../../solit/around/board.ts';
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { cardCode, rankOf, suitOf } from '../../table/cards.ts';
import { type Table, tableOf } from '../../table/stacks.ts';

/** The cards of some stacks, from the bottom. */
export type Piles = Readonly<Record<number, readonly number[]>>;

/** Any card that is left, face up or face down. */
export const ANY = 99;

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, above) => first + above);
}

export const PACK = range(1, 52);
export const COLUMNS = range(1, 7);
export const FOUNDATIONS = range(9, 12);

export function repeated(card: number, count: number): number[] {
  return new Array<number>(count).fill(card);
}

/** The least that a stack holds with this card on top. With 0 it is empty. */
export function pileUnder(card: number, stack: number): number[] {
  if (card === 0) return [];
  if (stack === STOCK) return [-Math.abs(card)];
  return FOUNDATIONS.includes(stack) ? range(cardCode(suitOf(card), 1), card) : [card];
}

/** A card of the other colour, one rank higher. For a king it is 0, an empty column. */
export function holderOf(card: number): number {
  return rankOf(card) === 13 ? 0 : cardCode((suitOf(card) + 2) % 4, rankOf(card) + 1);
}

/** Hearts and clubs in turn, falling from one rank to another. */
export function run(highest: number, lowest: number): number[] {
  return range(lowest, highest)
    .reverse()
    .map((rank) => cardCode(2 * (rank % 2), rank));
}

/** The other cards go to the stock and the columns that are not named, then beneath the named ones and the waste. */
export function positionWith(named: Piles): Table {
  const used = Object.values(named).flat().map(Math.abs);
  const left = PACK.filter((card) => !used.includes(card));
  const take = (count: number): number[] => left.splice(0, Math.max(0, count)).map((card) => -card);
  const piles = range(0, STOCK).map((stack) =>
    (named[stack] ?? []).map((card) => (Math.abs(card) === ANY ? Math.sign(card) * -take(1)[0] : card)),
  );
  if (!named[STOCK]) piles[STOCK] = take(MOST_IN_STOCK - piles[WASTE].length);
  for (const stack of COLUMNS.filter((column) => !named[column])) piles[stack] = take(MOST_HIDDEN + 1);
  for (const stack of COLUMNS.filter((column) => named[column]?.length > 0)) {
    piles[stack].unshift(...take(MOST_HIDDEN - piles[stack].filter((card) => card < 0).length));
  }
  piles[WASTE].unshift(...left);
  const cards = piles.flat().map(Math.abs);
  if (cards.length !== PACK.length || !PACK.every((card) => cards.includes(card))) {
    throw new RangeError(`No position has the piles ${JSON.stringify(named)}.`);
  }
  return tableOf(piles.slice(1));
}
