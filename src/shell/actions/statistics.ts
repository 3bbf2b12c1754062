import { dayOf } from '../../session/storage/attempts.ts';
import { foldOldAttempts, loadStatistics, resetStatistics } from '../../session/storage/statistics.ts';
import { lapseStreak, rowFor } from '../../session/storage/totals.ts';
import { currentVariant, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { showPanel } from './effects.ts';

/** What the other Vegas games of these rules add to the score, if the player carries the total. The deal of the day stands apart. */
export function carriedScore(shell: Shell): number {
  const { app, game, vault } = shell;
  const setup = setupOf(shell);
  if (!app.options.carryTotal || setup.scoring !== 'vegas' || dayOf(game.sitting.attempt)) return 0;
  game.carried ??= rowFor(loadStatistics(vault, game.sitting.attempt), {
    ...setup,
    variant: currentVariant(shell).name,
  }).winnings;
  return game.carried;
}

export function showStatistics(shell: Shell): void {
  if (shell.vault) foldOldAttempts(shell.vault, shell.host.uniqueId);
  const totals = loadStatistics(shell.vault);
  for (const row of totals) lapseStreak(row, shell.host.today());
  showPanel(shell, { kind: 'statistics', totals });
}

export function clearStatistics(shell: Shell): void {
  if (shell.vault) resetStatistics(shell.vault);
  shell.game.carried = undefined;
  showStatistics(shell);
}
