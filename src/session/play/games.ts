import { FREECELL } from '../../freecell/game.ts';
import { KLONDIKE } from '../../solit/around/kind.ts';
import type { Game, GameName, Setup } from '../../table/game.ts';
import type { GameKind, GameOption, Variant } from '../../table/kind.ts';
import type { Layout, Look } from '../../table/layout.ts';

export const KINDS: Readonly<Record<GameName, GameKind>> = { klondike: KLONDIKE, freecell: FREECELL };

export const ALL_KINDS: readonly GameKind[] = Object.values(KINDS);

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

export type { Variant };

export const VARIANTS: readonly Variant[] = ALL_KINDS.flatMap(({ variants }) => variants);

/** For a message that says which games take an option. */
export function gamesWith(has: (kind: GameKind) => boolean): string {
  return ALL_KINDS.filter(has)
    .map(({ name }) => name)
    .join(', ');
}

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
