import { InputError } from '../../input/error.ts';
import { COMFORTS } from '../../session/play/comforts.ts';
import { hasOption, withSupermoves } from '../../session/play/games.ts';
import { isUntouched } from '../../session/play/session.ts';
import { dayOf } from '../../session/storage/attempts.ts';
import { loadOptions, type Options, saveOptions } from '../../session/storage/options.ts';
import { readHistory, writeHistory } from '../../session/text/move-list.ts';
import type { Look } from '../../table/layout.ts';
import { say } from '../../words/phrase.ts';
import { sessionOf, setupOf } from '../model/read.ts';
import { freshDealState, type Shell } from '../model/state.ts';
import { resumeOrStart, setupFor } from './deals.ts';
import { enterPosition, save, tell } from './effects.ts';
import { playComfortsNow } from './moves.ts';
import { act } from './play.ts';

/** Speaks the chosen language as soon as the host has it. */
export function followLanguage({ app, host }: Shell): void {
  const wanted = (): Options['language'] & string =>
    app.askedLanguage ?? app.options.language ?? host.language();
  host.withLocale(wanted(), ({ language, codePage }) => {
    if (language.tag !== wanted()) return;
    const { words, touchWords } = language;
    app.locale = {
      language: host.isTouch() ? { ...language, words: { ...words, ...touchWords } } : language,
      codePage,
    };
  });
}

/** Takes over the options that another tab or an import has stored. */
export function followOptions(shell: Shell): void {
  if (shell.vault) shell.app.options = loadOptions(shell.vault);
  followLanguage(shell);
}

function without(look: Partial<Look>, ...names: (keyof Look)[]): Partial<Look> {
  const rest = { ...look };
  for (const name of names) delete rest[name];
  return rest;
}

/** The player's choice ends what a link asked for. */
export function changeOptions(shell: Shell, change: Partial<Options>): void {
  const { app, vault } = shell;
  app.options = { ...app.options, ...change };
  if (vault) saveOptions(vault, change);
  if ('language' in change) {
    app.askedLanguage = undefined;
    followLanguage(shell);
  }
  if ('tall' in change || 'bookLines' in change) app.askedLook = without(app.askedLook, 'layout', 'lines');
  if ('cards' in change) app.askedLook = without(app.askedLook, 'cards');
  if ('back' in change) app.askedLook = without(app.askedLook, 'back');
  if (change.autoTurn || change.autoHome || change.autoFinish) playComfortsNow(shell);
}

export function hasAllComforts({ app }: Shell): boolean {
  return COMFORTS.every((name) => app.options[name]);
}

export function setComforts(shell: Shell, isOn: boolean): void {
  tell(shell, say(isOn ? 'comfortsOn' : 'comfortsOff'));
  changeOptions(shell, {
    ...Object.fromEntries(COMFORTS.map((name) => [name, isOn])),
    ...(!isOn && { oneTap: false }),
  });
}

export function toggleSound(shell: Shell): void {
  changeOptions(shell, { muted: !shell.app.options.muted });
  tell(shell, say(shell.app.options.muted ? 'soundOff' : 'soundOn'));
}

/** Whether new rules of Klondike can apply to the game on the table. */
export function takesNewRules(shell: Shell): boolean {
  return hasOption(setupOf(shell).game, 'draw') && isUntouched(sessionOf(shell));
}

/** The rules that a choice would change. A link may have given the game others than the player's. */
export function klondikeRules(shell: Shell): Pick<Options, 'draw' | 'scoring' | 'timed'> {
  const { options } = shell.app;
  const { draw, scoring, timed } = takesNewRules(shell) ? setupOf(shell) : options;
  return { draw, scoring, timed: scoring === 'standard' ? timed : options.timed };
}

export function changeKlondikeRules(shell: Shell, change: Partial<Options>): void {
  const { panel } = shell.game;
  changeOptions(shell, { ...klondikeRules(shell), ...change });
  if (!takesNewRules(shell)) return;
  const setup = setupOf(shell);
  const { attempt } = shell.game.sitting;
  const daily = attempt && dayOf(attempt) ? attempt : undefined;
  resumeOrStart(shell, { ...setupFor(shell.app.options, setup, setup.deal), board: setup.board }, daily);
  shell.game.panel = panel;
  shell.position.animations = [];
}

/** The rule of the game on the table, where it has one. */
export function hasSupermoves(shell: Shell): boolean {
  const setup = setupOf(shell);
  return hasOption(setup.game, 'supermoves') ? setup.supermoves : shell.app.options.supermoves;
}

/** It changes the game on the table too, if the moves so far allow that. */
export function toggleSupermoves(shell: Shell): void {
  const { sitting, previous, cursor } = shell.game;
  const { session } = sitting;
  const { restartedFrom } = shell.position;
  const supermoves = !hasSupermoves(shell);
  changeOptions(shell, { supermoves });
  try {
    sitting.session = readHistory(
      withSupermoves(session.game.setup, supermoves),
      writeHistory(session),
      session.position,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell(shell, say('fromNextDeal'));
    return;
  }
  shell.game = freshDealState(sitting, previous, cursor);
  enterPosition(shell);
  shell.position.restartedFrom = restartedFrom;
  save(shell);
}

/** Switches supermoves on, and makes the move that was refused without them. */
export function acceptSupermoves(shell: Shell): void {
  const { supermove } = shell.position;
  if (!supermove) return;
  toggleSupermoves(shell);
  const { game, table } = sessionOf(shell);
  act(shell, game.click(table, supermove.source, supermove.receiver));
}
