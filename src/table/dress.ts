import { BACKS, withBack } from './backs.ts';
import { withFineCards } from './fine/layout.ts';
import { narrowCards } from './fine/narrow.ts';
import type { Game } from './game.ts';
import { type Layout, type Look, PLAIN_LOOK } from './layout.ts';
import { plainTallCards, type TallPlan, tallLayout } from './tall.ts';

/** A layout with the cards and the back that the player has chosen. */
export function dressed(game: Game, plain: Layout, { cards, back }: Look): Layout {
  if (cards === 'fine') return withFineCards(game, plain, back);
  return back === PLAIN_LOOK.back ? plain : withBack(plain, BACKS[back]);
}

/** The tall table's fine cards have a size of their own, so they cannot be laid over the plain ones. */
export function dressedTall(game: Game, plan: TallPlan, look: Look): Layout {
  if (look.cards === 'fine') return tallLayout(game, plan, narrowCards(game.deck, look.back));
  return dressed(game, tallLayout(game, plan, plainTallCards(game.deck)), look);
}
