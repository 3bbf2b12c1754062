import { freecell } from '../freecell/game.ts';
import { main as klondike } from '../solit/main.ts';
import type { Game, GameName, Setup } from '../table/game.ts';

const BACK_ENDS: Record<GameName, (setup: Setup) => Game> = { klondike, freecell };

export const DEFAULT_SETUP: Setup = {
  game: 'klondike',
  deal: 1,
  deck: 'french',
  supermoves: false,
  lines: 25,
  board: null,
};

export function gameFor(setup: Setup): Game {
  return BACK_ENDS[setup.game](setup);
}
