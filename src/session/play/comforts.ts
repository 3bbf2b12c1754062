import { isSafeHome } from '../../solver/safe.ts';
import { rankOf, suitOf } from '../../table/cards.ts';
import { type Game, stockOf } from '../../table/game.ts';
import { cardsOf, copyTable, type Move, type Table, topCard, topPlace } from '../../table/stacks.ts';
import { moveOf, sendHome } from './aim.ts';
import { copySession, play, type Session, whyClosed } from './session.ts';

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

/** Twice through the fullest stock. */
const MOST_DRAWS_IN_VAIN = 50;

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
    // With three to a draw, a card that leaves the waste changes which others come up.
    const shiftsDraws = game.setup.draw > 1 && game.stacksOf.waste.includes(move.from);
    if (shiftsDraws || !isSafeHome(game.deck, card, heights)) continue;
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
  let drawsInVain = 0;
  while (!game.isWon(table)) {
    // The lowest card still out is either on top of its stack or comes round with the stock.
    const rank = ({ from }: Move): number => rankOf(topCard(table, from));
    const draws = game.stacksOf.stock.map((stock) => moveOf(game.click(table, null, topPlace(table, stock))));
    const [lowest] = [...homeMoves(game, table)].sort((one, other) => rank(one) - rank(other));
    const move = lowest ?? draws[0];
    // Some rules never bring the card that is needed to the top.
    if (!move || drawsInVain > MOST_DRAWS_IN_VAIN) return [];
    drawsInVain = stockOf(game, move) ? drawsInVain + 1 : 0;
    game.apply(table, move);
    moves.push(move);
  }
  return moves;
}

/** The moves that the chosen comforts would make now. */
export function comfortMoves(real: Session, { autoTurn, autoHome, autoFinish }: Comforts): Move[] {
  if (!autoTurn && !autoHome && !autoFinish) return [];
  const session = copySession(real);
  const { game, history, position } = session;
  history.length = position;
  const tookBack = position > 0 && game.stacksOf.foundation.includes(history[position - 1].move.from);
  while (!whyClosed(session)) {
    const move = (autoTurn && turningMove(session)) || (autoHome && safeHomeMove(session));
    if (!move) break;
    play(session, move, true);
  }
  for (const move of autoFinish && !tookBack ? finishingMoves(session) : []) {
    if (!whyClosed(session)) play(session, move, true);
  }
  return history.slice(position).map(({ move }) => move);
}
