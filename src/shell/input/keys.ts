import { topPlace } from '../../table/stacks.ts';
import { showPanel, stopSolving } from '../actions/effects.ts';
import { act, choose } from '../actions/play.ts';
import { COMMAND_IDS, COMMANDS } from '../commands/table.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { isOffered } from '../panels/items.ts';
import { barKeys } from '../view/menu-bar.ts';
import { moveCursor } from './cursor.ts';
import { putBack } from './dragging.ts';
import { interrupt } from './interrupt.ts';
import { keyPanel } from './panel.ts';

const ARROWS = new Map([
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
]);

function letGo(shell: Shell): void {
  shell.position.hint = undefined;
  shell.position.note = undefined;
  stopSolving(shell);
  if (sessionOf(shell).source) act(shell, { kind: 'cancel' });
  else shell.game.cursor = undefined;
}

function keyTable(shell: Shell, key: string): boolean {
  const { game, table } = sessionOf(shell);
  const { cursor } = shell.game;
  const arrow = ARROWS.get(key);
  if (Object.hasOwn(game.keys, key)) {
    const place = topPlace(table, game.keys[key]);
    shell.game.cursor &&= place;
    choose(shell, place, 'pile');
  } else if (arrow) {
    moveCursor(shell, arrow[0], arrow[1]);
  } else if (key === 'Escape') {
    letGo(shell);
  } else if (key !== 'Enter' && key !== ' ') {
    return false;
  } else if (cursor) {
    choose(shell, cursor, 'card');
  } else {
    moveCursor(shell, 0, 0);
  }
  return true;
}

/** `key` is a character in lower case or a name like `Enter`, `Ctrl+z` or `Alt+g`. Returns whether it was used. */
export function pressKey(shell: Shell, key: string): boolean {
  if (interrupt(shell) === 'spent') return true;
  const { panel } = shell.game;
  shell.app.gestures.forget();
  putBack(shell);
  const opensMenus = key.startsWith('Alt+') && panel?.name.kind !== 'dealByNumber';
  const slot = opensMenus ? barKeys(shell).indexOf(key.slice('Alt+'.length)) : -1;
  if (slot >= 0) {
    showPanel(shell, { kind: 'menu', slot });
  } else if (panel && !COMMANDS.fullScreen.keys?.includes(key)) {
    return keyPanel(shell, panel, key);
  } else if (!keyTable(shell, key)) {
    const id = COMMAND_IDS.find((each) => COMMANDS[each].keys?.includes(key) && isOffered(shell, each));
    if (!id) return false;
    COMMANDS[id].run(shell);
  }
  return true;
}
