// The steps that lead to the position being searched, and its estimate.

import type { Game } from '../../table/game.ts';
import type { Table } from '../../table/stacks.ts';
import { costOf, type Estimator, estimatorFor, totalCost, type Weights } from './estimate.ts';
import type { Step } from './line.ts';
import { HOME, type Position, positionOf, shift } from './position.ts';

export const STEP_BITS = 9;

export interface Trail {
  readonly position: Position;
  readonly estimator: Estimator;
  /** Each step with the place that its card left above it, and a 0 in front of each move of the search. */
  readonly steps: number[];
  estimate: number;
}

export function startTrail(game: Game, table: Table, weights: Weights): Trail {
  const position = positionOf(game, table);
  const estimator = estimatorFor(position, weights);
  return { position, estimator, steps: [], estimate: totalCost(estimator) };
}

export function pack(card: number, place: number): number {
  return card | (place << 6);
}

export function unpack(step: number): Step {
  return { card: step & 63, place: (step >> 6) & 7 };
}

function relocate(trail: Trail, card: number, place: number): void {
  trail.estimate -= costOf(trail.estimator, card);
  shift(trail.position, card, place);
  trail.estimate += costOf(trail.estimator, card);
}

export function beginMove(trail: Trail): void {
  trail.steps.push(0);
}

export function make(trail: Trail, card: number, place: number): void {
  trail.steps.push(pack(card, place) | (trail.position.placeOf[card] << STEP_BITS));
  relocate(trail, card, place);
}

export function sendHome(trail: Trail, card: number): void {
  make(trail, card, HOME);
}

export function undoMove(trail: Trail): void {
  const { steps } = trail;
  for (let step = steps.pop(); step; step = steps.pop()) relocate(trail, step & 63, step >> STEP_BITS);
}

export function stepsMade(trail: Trail): Step[] {
  return trail.steps.filter((step) => step !== 0).map(unpack);
}
