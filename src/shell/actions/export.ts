import { writeMoves } from '../../session/play/session.ts';
import { writeBackup } from '../../session/storage/backup.ts';
import { writeLink } from '../../session/text/link.ts';
import { writeRecord } from '../../session/text/record.ts';
import { say } from '../../words/phrase.ts';
import type { ScreenFormat } from '../model/host.ts';
import { sessionOf, setupOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { save, tell } from './effects.ts';

function fileName(shell: Shell): string {
  const { game, board, deal } = setupOf(shell);
  return `solit-${game}-${board === null ? deal : 'board'}`;
}

export function saveRecord(shell: Shell): void {
  shell.host.saveText(`${fileName(shell)}.txt`, writeRecord(sessionOf(shell)));
}

export function saveScreen(shell: Shell, format: ScreenFormat): void {
  shell.host.saveScreen(fileName(shell) + (format === 'text' ? '-screen.txt' : `.${format}`), format);
}

export function copyLink(shell: Shell, to: 'deal' | 'position'): void {
  shell.host.copyLink(writeLink(setupOf(shell), to === 'deal' ? '' : writeMoves(sessionOf(shell))));
}

export function copyMoves(shell: Shell): void {
  const moves = writeMoves(sessionOf(shell));
  if (moves) shell.host.copy(moves);
  else tell(shell, say('noMovesToCopy'));
}

export function copyBoard(shell: Shell): void {
  const { game, table } = sessionOf(shell);
  shell.host.copy(game.writeBoard(table));
}

export function exportAll(shell: Shell): void {
  const { vault, host } = shell;
  if (!vault) return;
  save(shell);
  host.saveText(`solit-${host.today()}.json`, writeBackup(vault, host.uniqueId));
}
