import { loadStatistics } from '../../session/storage/statistics.ts';
import { rowFor } from '../../session/storage/totals.ts';
import { setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';

/** What the other Vegas games of these rules add to the score, if the player carries the total. */
export function carriedScore(shell: Shell): number {
  const { app, game, vault } = shell;
  const setup = setupOf(shell);
  if (!app.options.carryTotal || setup.scoring !== 'vegas') return 0;
  game.carried ??= rowFor(loadStatistics(vault, game.sitting.attempt), {
    ...setup,
    variant: 'klondike',
  }).winnings;
  return game.carried;
}
