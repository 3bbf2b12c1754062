import type { Item } from '../../tui/widgets.ts';
import type { Shell } from '../model/state.ts';
import { interrupt } from './interrupt.ts';

export function runItem(shell: Shell, item: Item): void {
  if (!item.stays) shell.game.panel = undefined;
  item.run();
}

/** A press on one of the host's own buttons. */
export function pressItem(shell: Shell, item: Item): void {
  const { game } = shell;
  const { panel } = game;
  // A button stops Show me and still does its work.
  if (interrupt(shell) !== 'spent' || (shell.game === game && !panel?.deafUntil)) runItem(shell, item);
}
