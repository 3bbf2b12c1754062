import { InputError } from '../input/error.ts';
import { COMFORTS } from '../session/comforts.ts';
import { withSupermoves } from '../session/games.ts';
import { readHistory, writeHistory } from '../session/move-list.ts';
import { type Options, type Switch, saveOptions } from '../session/options.ts';
import { say } from '../words/phrase.ts';
import { forgetPosition, type Shell, save, tell } from './state.ts';
import type { Item } from './widgets.ts';

export function changeOptions(shell: Shell, change: Partial<Options>): void {
  shell.options = { ...shell.options, ...change };
  if (shell.vault) saveOptions(shell.vault, change);
}

export function switchItem(shell: Shell, name: Exclude<Switch, 'muted'>): Item {
  const checked = shell.options[name];
  return { label: say(name), checked, run: () => changeOptions(shell, { [name]: !checked }) };
}

export function comfortsSwitch(shell: Shell): Item {
  const checked = COMFORTS.every((name) => shell.options[name]);
  const run = (): void => {
    changeOptions(shell, Object.fromEntries(COMFORTS.map((name) => [name, !checked])));
    tell(shell, say(checked ? 'comfortsOff' : 'comfortsOn'));
  };
  return { label: say('comforts'), checked, run };
}

export function toggleSound(shell: Shell): void {
  changeOptions(shell, { muted: !shell.options.muted });
  tell(shell, say(shell.options.muted ? 'soundOff' : 'soundOn'));
}

/** It shows the rule of the game on the table, and changes it there too if the moves so far allow that. */
export function supermovesSwitch(shell: Shell): Item {
  const { session } = shell.sitting;
  const { setup } = session.game;
  const checked = withSupermoves(setup, true).supermoves ? setup.supermoves : shell.options.supermoves;
  const run = (): void => {
    changeOptions(shell, { supermoves: !checked });
    try {
      shell.sitting.session = readHistory(
        withSupermoves(setup, !checked),
        writeHistory(session),
        session.position,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(shell, say('fromNextDeal'));
      return;
    }
    shell.advice.clear();
    forgetPosition(shell);
    save(shell);
  };
  return { label: say('supermoves'), checked, run };
}
