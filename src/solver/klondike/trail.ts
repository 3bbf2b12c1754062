// The steps that lead to the position being searched, and its estimate.

import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { costOf, resetEstimate, type Weights } from './estimate.ts';
import type { Step } from './line.ts';
import { HOME, loadPosition, placeOf, shift } from './position.ts';

export const STEP_BITS = 9;

/** Each step with the place that its card left above it, and a 0 in front of each move of the search. */
let trail: number[] = [];
let estimate = 0;

export function startTrail(game: Game, table: Table, weights: Weights): void {
  trail = [];
  loadPosition(game, table);
  estimate = resetEstimate(weights);
}

export function currentEstimate(): number {
  return estimate;
}

export function pack(card: number, place: number): number {
  return card | (place << 6);
}

export function unpack(step: number): Step {
  return { card: step & 63, place: (step >> 6) & 7 };
}

function relocate(card: number, place: number): void {
  estimate -= costOf(card);
  shift(card, place);
  estimate += costOf(card);
}

export function beginMove(): void {
  trail.push(0);
}

export function make(card: number, place: number): void {
  trail.push(pack(card, place) | (placeOf[card] << STEP_BITS));
  relocate(card, place);
}

export function sendHome(card: number): void {
  make(card, HOME);
}

export function undoMove(): void {
  for (let step = trail.pop(); step; step = trail.pop()) relocate(step & 63, step >> STEP_BITS);
}

export function stepsMade(): Step[] {
  return trail.filter((step) => step !== 0).map(unpack);
}
