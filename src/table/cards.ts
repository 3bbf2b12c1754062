// A card's code is 13 × suit + rank, with suits from 0 and ranks from 1. Face down, it is negated.

/** The code of the place for a stack. */
export const PLACE = 60;

export function cardCode(suit: number, rank: number): number {
  return 13 * suit + rank;
}

export function suitOf(card: number): number {
  return Math.floor((card - 1) / 13);
}

export function rankOf(card: number): number {
  return ((card - 1) % 13) + 1;
}
