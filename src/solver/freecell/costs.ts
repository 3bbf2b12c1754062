// The weights, worked out as tables.
import type { Weights } from './weights.ts';

/** Stands for the lowest rank in an empty column. */
export const NO_RANK = 15;

export interface Costs {
  /** The cost of a card in a cell, by rank. */
  readonly cellCosts: Int32Array;
  // By `indexOf(rank, lowest rank beneath)`: the cost of a card in a column.
  readonly builtCosts: Int32Array;
  readonly looseCosts: Int32Array;
  /** By `indexOf(free cells, empty columns)`. */
  readonly roomCosts: Int32Array;
}

export function indexOf(row: number, column: number): number {
  return (row << 4) | column;
}

export function costsOf(weights: Weights, highestRank: number): Costs {
  const cellCosts = new Int32Array(16);
  const builtCosts = new Int32Array(256);
  const looseCosts = new Int32Array(256);
  const roomCosts = new Int32Array(256);
  for (let rank = 1; rank <= highestRank; rank++) {
    const own = weights.card + weights.cardRank * rank;
    cellCosts[rank] = own + weights.cell + weights.cellRank * rank;
    for (let lowest = 1; lowest <= highestRank; lowest++) {
      const gap = Math.max(0, rank - lowest);
      const blocking = gap > 0 ? weights.blocker + weights.blockerGap * gap : 0;
      builtCosts[indexOf(rank, lowest)] = own + weights.builtGap * gap;
      looseCosts[indexOf(rank, lowest)] = own + weights.loose + blocking;
    }
    const base = indexOf(rank, NO_RANK);
    builtCosts[base] = looseCosts[base] = own + weights.baseGap * (highestRank - rank);
  }
  for (let cells = 0; cells <= 4; cells++) {
    for (let columns = 0; columns <= 8; columns++) {
      const crowding = [weights.noRoom, weights.lastRoom][cells + columns] ?? 0;
      roomCosts[indexOf(cells, columns)] =
        crowding + (columns > 0 ? -weights.empty * columns : weights.noEmpty);
    }
  }
  return { cellCosts, builtCosts, looseCosts, roomCosts };
}
