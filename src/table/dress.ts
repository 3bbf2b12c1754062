import { BACKS, withBack } from './backs.ts';
import { withFineCards } from './fine/layout.ts';
import type { Game } from './game.ts';
import { type Layout, type Look, PLAIN_LOOK } from './layout.ts';

/** A layout with the cards and the back that the player has chosen. */
export function dressed(game: Game, plain: Layout, { cards, back }: Look): Layout {
  if (cards === 'fine') return withFineCards(game, plain, back);
  return back === PLAIN_LOOK.back ? plain : withBack(plain, BACKS[back]);
}
