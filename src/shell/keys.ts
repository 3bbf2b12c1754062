import { topPlace } from '../table/stacks.ts';
import { hint } from './advice.ts';
import { ARROWS, moveCursor } from './cursor.ts';
import { newDeal } from './deals.ts';
import { openDealByNumber, openHelp } from './dialogs.ts';
import { redo, redoAll, restart, undo } from './history.ts';
import { interrupt } from './interrupt.ts';
import { openMenu } from './menus.ts';
import { keyPanel } from './panel-input.ts';
import { act, choose, sendSourceHome } from './play.ts';
import { toggleSound } from './settings.ts';
import type { Shell } from './state.ts';

function letGo(shell: Shell): void {
  const { source } = shell.sitting.session;
  shell.hint = null;
  shell.drag = null;
  shell.note = null;
  shell.host.stopSolving();
  if (source) act(shell, { kind: 'cancel' });
  else shell.cursor = null;
}

function enter(shell: Shell): void {
  if (shell.cursor) choose(shell, shell.cursor, 'card');
  else moveCursor(shell, 0, 0);
}

/** Each command has a plain key, because a browser may keep a function key to itself. */
const COMMANDS: readonly (readonly [readonly string[], (shell: Shell) => void])[] = [
  [['Escape'], letGo],
  [['Enter', ' '], enter],
  [['f', '9'], sendSourceHome],
  [['u', 'Backspace', 'Ctrl+z'], undo],
  [['r', 'Ctrl+y', 'Ctrl+Shift+z'], redo],
  [['Home'], restart],
  [['End'], redoAll],
  [['n', 'F2'], newDeal],
  [['g'], openDealByNumber],
  [['h'], hint],
  [['s'], toggleSound],
  [['l'], ({ host }) => host.toggleListing()],
  [['m', 'F10'], openMenu],
  [['?', 'F1'], openHelp],
];

/** `key` is a character in lower case or a name like `Enter` or `Ctrl+z`. Returns whether it was used. */
export function pressKey(shell: Shell, key: string): boolean {
  if (interrupt(shell) === 'demonstration') return true;
  if (shell.panel) return keyPanel(shell, shell.panel, key);
  const { game, table } = shell.sitting.session;
  const command = COMMANDS.find(([keys]) => keys.includes(key));
  if (Object.hasOwn(game.keys, key)) {
    const place = topPlace(table, game.keys[key]);
    if (shell.cursor) shell.cursor = place;
    choose(shell, place, 'pile');
  } else if (Object.hasOwn(ARROWS, key)) moveCursor(shell, ARROWS[key].down, ARROWS[key].across);
  else if (command) command[1](shell);
  else return false;
  return true;
}
