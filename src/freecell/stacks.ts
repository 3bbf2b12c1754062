import { suitOf } from '../table/cards.ts';

export const COLUMNS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];
export const CELLS: readonly number[] = [9, 10, 11, 12];
/** In the order of the suits' codes. */
export const FOUNDATIONS: readonly number[] = [13, 14, 15, 16];
export const STACK_COUNT = 16;

/** A king dealt seventh, with a run down to the ace on it. */
export const LONGEST_COLUMN = 19;

export function isColumn(stack: number): boolean {
  return stack <= 8;
}

export function isFoundation(stack: number): boolean {
  return stack >= 13;
}

export function homeOf(card: number): number {
  return FOUNDATIONS[suitOf(card)];
}
