import { isSafeHome } from '../solver/safe.ts';
import { rankOf, suitOf } from '../table/cards.ts';
import { type Game, isWon, type Outcome } from '../table/game.ts';
import {
  cardAt,
  cardsOf,
  copyTable,
  type Move,
  type Place,
  type Table,
  topCard,
  topPlace,
} from '../table/stacks.ts';
import { play, type Session, whyClosed } from './session.ts';

export const COMFORTS = [
  'autoTurn',
  'fan',
  'autoHome',
  'autoFinish',
  'doubleClick',
  'drag',
  'repick',
] as const;
export type Comforts = Readonly<Record<(typeof COMFORTS)[number], boolean>>;

function moveOf(outcome: Outcome): Move | null {
  return outcome.kind === 'move' ? outcome.move : null;
}

/** What comes of sending a source to the first foundation that takes it. */
export function sendHome(game: Game, table: Table, source: Place): Outcome {
  const suit = suitOf(cardAt(table, source));
  const homes = game.stacksOf.foundation;
  const home =
    homes.find((stack) => table.ptrs[stack] > 0 && suitOf(topCard(table, stack)) === suit) ??
    homes.find((stack) => table.ptrs[stack] === 0) ??
    homes[0];
  return game.click(table, source, topPlace(table, home));
}

/** The moves that take some part of the source's pile to the receiver, the longest first. */
export function fittingParts(game: Game, table: Table, { stack }: Place, receiver: Place): Move[] {
  const moves: Move[] = [];
  const top = table.ptrs[stack];
  for (let index = game.stacksOf.column.includes(stack) ? 1 : top; index <= top; index++) {
    const move = table.stacks[stack][index] > 0 && moveOf(game.click(table, { stack, index }, receiver));
    if (move && !moves.some(({ count }) => count === move.count)) moves.push(move);
  }
  return moves;
}

/** Where a double-click sends a card: home or, as in Windows, from a column to a free cell. */
export function quickMove(game: Game, table: Table, source: Place): Move | null {
  const cell =
    game.stacksOf.column.includes(source.stack) &&
    game.stacksOf.cell.find((stack) => table.ptrs[stack] === 0);
  return (
    moveOf(sendHome(game, table, source)) ??
    (cell ? moveOf(game.click(table, source, topPlace(table, cell))) : null)
  );
}

function* homeMoves(game: Game, table: Table): Generator<Move> {
  const { column, waste, cell } = game.stacksOf;
  for (const stack of [...column, ...waste, ...cell]) {
    const move = topCard(table, stack) > 0 && moveOf(sendHome(game, table, topPlace(table, stack)));
    if (move) yield move;
  }
}

function safeHomeMove({ game, table, history }: Session): Move | null {
  const homes = game.stacksOf.foundation;
  const heights = game.deck.suits.map(() => 0);
  for (const stack of homes) {
    if (table.ptrs[stack] > 0) heights[suitOf(topCard(table, stack))] = table.ptrs[stack];
  }
  for (const move of homeMoves(game, table)) {
    const card = topCard(table, move.from);
    if (!isSafeHome(game.deck, card, heights)) continue;
    // A card that the player has brought back stays out until the player sends it home.
    if (!history.some((played) => played.card === card && homes.includes(played.move.from))) return move;
  }
  return null;
}

function turningMove({ game, table }: Session): Move | null {
  const stack = game.stacksOf.column.find((column) => topCard(table, column) < 0);
  return stack ? moveOf(game.click(table, null, topPlace(table, stack))) : null;
}

/** The rest of the game, once no column hides a card or holds one under a higher one. */
function finishingMoves({ game, table: start }: Session): Move[] {
  const isOpen = (cards: number[]): boolean =>
    cards.every((card, index) => card > 0 && (index === 0 || rankOf(card) <= rankOf(cards[index - 1])));
  if (!game.stacksOf.column.every((stack) => isOpen(cardsOf(start, stack)))) return [];
  const table = copyTable(start);
  const moves: Move[] = [];
  while (!isWon(game, table)) {
    // The lowest card still out is either on top of its stack or comes round with the stock.
    const rank = ({ from }: Move): number => rankOf(topCard(table, from));
    const draws = game.stacksOf.stock.map((stock) => moveOf(game.click(table, null, topPlace(table, stock))));
    const [move] = [...[...homeMoves(game, table)].sort((one, other) => rank(one) - rank(other)), ...draws];
    if (!move) return [];
    game.apply(table, move);
    moves.push(move);
  }
  return moves;
}

/** Makes the moves that the chosen comforts add to the player's last one. */
export function playComforts(session: Session, comforts: Comforts): void {
  const { game, history } = session;
  const tookBack = game.stacksOf.foundation.includes(history[session.position - 1].move.from);
  while (!whyClosed(session)) {
    const move = (comforts.autoTurn && turningMove(session)) || (comforts.autoHome && safeHomeMove(session));
    if (!move) break;
    play(session, move, true);
  }
  if (!comforts.autoFinish || tookBack) return;
  for (const move of finishingMoves(session)) if (!whyClosed(session)) play(session, move, true);
}
