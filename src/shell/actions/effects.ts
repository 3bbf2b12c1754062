// The small steps that every action is made of.
import type { Tune } from '../../pc/speaker.ts';
import { saveSitting } from '../../session/storage/saves.ts';
import type { Solution } from '../../solver/verdict.ts';
import { topPlace } from '../../table/stacks.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import type { Question } from '../model/host.ts';
import type { PanelName } from '../model/panel.ts';
import { sessionOf } from '../model/read.ts';
import { freshPosition, type Shell } from '../model/state.ts';

export function tell(shell: Shell, note: Phrase): void {
  shell.position.note = note;
  shell.position.supermove = undefined;
  shell.host.announce(note);
}

export function sound({ app, host }: Shell, tune: Tune): void {
  if (!app.options.muted) host.sound(tune);
}

export function save({ vault, app, game, position, host }: Shell): void {
  game.sitting.restartedFrom = position.restartedFrom;
  game.sitting.previousId = game.previous?.id;
  // The latest save is the one that opens next time, so no two may tie.
  app.savedAt = Math.max(host.now(), app.savedAt + 1);
  if (vault) saveSitting(vault, game.sitting, app.savedAt, host.uniqueId);
}

export function stopSolving(shell: Shell): void {
  shell.host.stopSolving();
  shell.position.awaited = undefined;
}

export function stopShowing(shell: Shell): void {
  const hasUncounted = shell.game.demonstration?.hasUncounted;
  shell.game.demonstration = undefined;
  stopSolving(shell);
  tell(shell, say(hasUncounted ? 'stoppedUncounted' : 'stopped'));
}

export function showPanel(shell: Shell, name: PanelName, focus = 0): void {
  // A paste or a link may open a dialog with no key or press that would stop Show me.
  if (shell.game.demonstration) stopShowing(shell);
  shell.game.panel = { name, focus, page: 0 };
}

/** For a dialog that the player did not ask for, and may be typing over. */
export function showUnasked(shell: Shell, name: PanelName): void {
  const { host, game } = shell;
  game.panel = { name, focus: 0, page: 0, deafUntil: host.now() + host.reactionMilliseconds };
}

/** Cards have moved. */
export function enterPosition(shell: Shell): void {
  const { game } = shell;
  shell.host.stopSolving();
  shell.position = freshPosition();
  game.cursor &&= topPlace(sessionOf(shell).table, game.cursor.stack);
}

/** Asks the solver. An earlier question is dropped, and so is this one when the position changes. */
export function ask(
  shell: Shell,
  purpose: 'deal' | 'advice',
  question: Question,
  answer: (solution: Solution) => void,
  otherwise?: () => void,
): void {
  shell.host.stopSolving();
  shell.position.awaited = purpose;
  shell.host.solve(question, (solution) => {
    shell.position.awaited = undefined;
    if (solution) {
      answer(solution);
      return;
    }
    shell.game.demonstration = undefined;
    otherwise?.();
    tell(shell, say('noSolver'));
  });
}
