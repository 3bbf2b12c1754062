// The dialogs that show what is stored. It is read once, when they open.
import { unfinishedGames } from '../../session/storage/shelf.ts';
import { foldOldAttempts, loadStatistics, resetStatistics } from '../../session/storage/statistics.ts';
import { lapseStreak, rowFor } from '../../session/storage/totals.ts';
import { setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { showPanel } from './effects.ts';

export function showUnfinished(shell: Shell): void {
  const { vault, game } = shell;
  showPanel(shell, { kind: 'unfinished', saves: vault ? unfinishedGames(vault, game.sitting.id) : [] });
}

export function showStatistics(shell: Shell): void {
  if (shell.vault) foldOldAttempts(shell.vault, shell.host.uniqueId);
  const rows = loadStatistics(shell.vault);
  for (const row of rows) lapseStreak(row, shell.host.today());
  showPanel(shell, { kind: 'statistics', rows });
}

export function clearStatistics(shell: Shell): void {
  if (shell.vault) resetStatistics(shell.vault);
  shell.game.carried = undefined;
  showStatistics(shell);
}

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
