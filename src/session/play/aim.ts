// Which move a player means who has not named both a card and its receiver.
import { rankOf, suitOf } from '../../table/cards.ts';
import { type Game, type Outcome, roleOf } from '../../table/game.ts';
import { cardAt, cardsOf, type Move, type Place, type Table, topCard, topPlace } from '../../table/stacks.ts';

export function moveOf(outcome: Outcome): Move | null {
  return outcome.kind === 'move' ? outcome.move : null;
}

/** What comes of sending a source to the first foundation that takes it. */
export function sendHome(game: Game, table: Table, source: Place): Outcome {
  const suit = suitOf(cardAt(table, source));
  const homes = game.stacksOf.foundation;
  const outcomeAt = (home: number): Outcome => game.click(table, source, topPlace(table, home));
  const toBlame =
    homes.find((stack) => table.ptrs[stack] > 0 && suitOf(topCard(table, stack)) === suit) ??
    homes.find((stack) => table.ptrs[stack] === 0) ??
    homes[0];
  return homes.map(outcomeAt).find(moveOf) ?? outcomeAt(toBlame);
}

/** The cards of a stack that could move with all on top of them, the deepest first. */
export function movableCards(game: Game, table: Table, stack: number): Place[] {
  const count = game.movable(table, stack);
  const deepest = table.ptrs[stack] - count + 1;
  return Array.from({ length: count }, (_, above) => ({ stack, index: deepest + above }));
}

/** The moves that take some part of the source's pile to the receiver, the longest first. */
export function fittingParts(game: Game, table: Table, { stack }: Place, receiver: Place): Move[] {
  const moves = movableCards(game, table, stack).flatMap(
    (source) => moveOf(game.click(table, source, receiver)) ?? [],
  );
  return moves.filter(({ count }, index) => moves.findIndex((move) => move.count === count) === index);
}

/** Where no part of a pile fits, the card to blame: the one of the right rank, else the top one. */
export function likeliestCard(game: Game, table: Table, { stack }: Place, receiver: Place): Place {
  const wanted = roleOf(game, receiver.stack) === 'column' ? rankOf(topCard(table, receiver.stack)) - 1 : 0;
  return (
    movableCards(game, table, stack).find((place) => rankOf(cardAt(table, place)) === wanted) ??
    topPlace(table, stack)
  );
}

function toFreeCell(game: Game, table: Table, source: Place): Move | null {
  const cell =
    roleOf(game, source.stack) === 'column' && game.stacksOf.cell.find((stack) => table.ptrs[stack] === 0);
  return cell ? moveOf(game.click(table, source, topPlace(table, cell))) : null;
}

/** Where a double-click sends a card: home or, as in Windows, from a column to a free cell. */
export function quickMove(game: Game, table: Table, source: Place): Move | null {
  return moveOf(sendHome(game, table, source)) ?? toFreeCell(game, table, source);
}

/** Lower is better: an empty column is worth keeping, and low or hidden cards should not be buried. */
function costOfCovering(table: Table, stack: number): number {
  const cards = cardsOf(table, stack);
  if (cards.length === 0) return Number.POSITIVE_INFINITY;
  return cards.filter((card) => card < 0).length - Math.min(...cards.filter((card) => card > 0).map(rankOf));
}

/** What one tap plays: home, else the best column, else a free cell. It never looks at a hidden card. */
export function obviousMove(game: Game, table: Table, source: Place): Move | null {
  const isWholeColumn = roleOf(game, source.stack) === 'column' && source.index === 1;
  const [toColumn] = game.stacksOf.column
    .filter((stack) => !isWholeColumn || table.ptrs[stack] > 0)
    .flatMap((stack) => moveOf(game.click(table, source, topPlace(table, stack))) ?? [])
    .sort((one, other) => costOfCovering(table, one.to) - costOfCovering(table, other.to) || 0);
  return moveOf(sendHome(game, table, source)) ?? toColumn ?? toFreeCell(game, table, source);
}
