import { freecell } from '../freecell/game.ts';
import { main as klondike } from '../solit/main.ts';
import type { Game, GameName, Setup } from '../table/game.ts';

// The only file above the games that names them.

export { BOARD_FORMAT } from '../freecell/board.ts';

const BACK_ENDS: Record<GameName, (setup: Setup) => Game> = { klondike, freecell };

export const DEFAULT_SETUP: Setup = {
  game: 'klondike',
  deal: 1,
  deck: 'french',
  supermoves: false,
  lines: 25,
  board: null,
};

/** The options that only one game has. */
export const OWNERS = {
  deck: 'freecell',
  supermoves: 'freecell',
  board: 'freecell',
  lines: 'klondike',
} as const satisfies Partial<Record<keyof Setup, GameName>>;

/** Each has its own saved game and its own statistics. */
export const VARIANTS = [
  { name: 'klondike', game: 'klondike', deck: 'french' },
  { name: 'freecellFrench', game: 'freecell', deck: 'french' },
  { name: 'freecellSpanish', game: 'freecell', deck: 'spanish' },
] as const;
export type Variant = (typeof VARIANTS)[number];

export function variantOf({ game, deck }: Setup): Variant {
  return VARIANTS.find((variant) => variant.game === game && variant.deck === deck) ?? VARIANTS[0];
}

/** Sets the option where the game has it. */
export function withSupermoves(setup: Setup, supermoves: boolean): Setup {
  return { ...setup, supermoves: supermoves && setup.game === OWNERS.supermoves };
}

export function gameFor(setup: Setup): Game {
  return BACK_ENDS[setup.game](setup);
}
