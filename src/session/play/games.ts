import { FREECELL } from '../../freecell/game.ts';
import { KLONDIKE } from '../../solit/around/kind.ts';
import type { Game, GameName, Setup } from '../../table/game.ts';
import type { GameKind, GameOption } from '../../table/kind.ts';
import type { Layout, Look } from '../../table/layout.ts';

export const KINDS: Readonly<Record<GameName, GameKind>> = { klondike: KLONDIKE, freecell: FREECELL };

export const DEFAULT_SETUP: Setup = {
  game: 'klondike',
  deal: 1,
  deck: 'french',
  supermoves: false,
  draw: 1,
  scoring: 'none',
  timed: false,
  board: null,
};

export function hasOption(game: GameName, name: GameOption['name']): boolean {
  return KINDS[game].options.some((option) => option.name === name);
}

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
  return { ...setup, supermoves: supermoves && hasOption(setup.game, 'supermoves') };
}

export function gameFor(setup: Setup): Game {
  return KINDS[setup.game].rules(setup);
}

export function layoutFor(game: Game, look: Look): Layout {
  return KINDS[game.setup.game].layout(game, look);
}
