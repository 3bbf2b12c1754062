// The files that Open takes back.
import { writeBackup } from '../../session/storage/backup.ts';
import { writeRecord } from '../../session/text/record.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { save } from './effects.ts';
import { fileName } from './export.ts';

export function saveRecord(shell: Shell): void {
  shell.host.saveText(`${fileName(shell)}.txt`, writeRecord(sessionOf(shell)));
}

export function exportAll(shell: Shell): void {
  const { vault, host } = shell;
  if (!vault) return;
  save(shell);
  host.saveText(`solit-${host.today()}.json`, writeBackup(vault, host.uniqueId));
}
