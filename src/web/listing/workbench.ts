// The Listing view: QBasic's editor, with the port beside it. It comes and goes with `app.view`, and follows the game.
import { mountStylesInSheet } from './code/styles.ts';
import { printAsHandout } from './handout.ts';
import './view.css';
import { goalOf } from '../../listing/debug/goal.ts';
import { layoutOf, lookOf, type Shell, sessionOf } from '../../shell/index.ts';
import { say } from '../../words/phrase.ts';
import type { Display } from '../page/display.ts';
import { changeWatch } from '../page/dom.ts';
import type { Update } from '../update.ts';
import { takeLastPlace } from './actions/documents.ts';
import type { Parts } from './actions/parts.ts';
import { revealAgain, showLine } from './actions/reading.ts';
import { giveKeyboard, programHasKeys, stop } from './actions/running.ts';
import { editorWindow, makeParts } from './assembly.ts';
import { listenToBenchKeys } from './keys.ts';
import { createLabels, type Labels } from './labels.ts';
import { recallPlace, rememberPlace } from './programs/place.ts';
import { spotlight } from './spotlight.ts';

export interface Workbench {
  openFile(name: string, content: string | Uint8Array): void;
  openShared(packed: string): void;
  showLine(line: number): void;
  /** Another program's screen stands in the table's place, except while the game has a dialog to show. */
  hidesTable(): boolean;
  /** Call it after each change. */
  show(): void;
}

function enter(parts: Parts, root: HTMLElement): void {
  document.body.classList.add('with-listing');
  document.body.append(parts.comparison.root, root);
  parts.shell.host.announce(say('listingOpened'));
  if (parts.desk.bench.hasProgram) giveKeyboard(parts);
  else takeLastPlace(parts, recallPlace().line);
  revealAgain(parts);
}

function leave({ shell, beeper, comparison }: Parts, root: HTMLElement): void {
  document.body.classList.remove('with-listing');
  rememberPlace(null);
  spotlight(shell, null);
  beeper.silence();
  comparison.clearMarks();
  comparison.root.remove();
  root.remove();
}

/** Gives a function that brings the view up to date with the game, its look and its language. */
function gameFollower({ shell, desk, code, files, folds, wake }: Parts, labels: Labels): () => void {
  const gameChanged = changeWatch();
  const lookChanged = changeWatch();
  const localeChanged = changeWatch();
  return () => {
    const { position, app } = shell;
    const session = sessionOf(shell);
    const hasMoved = gameChanged(session, position, position.lastClick, session.source, lookOf(shell).lines);
    const looksNew = lookChanged(app.locale, app.options, position.hint, position.note, layoutOf(shell));
    if (shell.game.panel && !shell.host.isTouch()) folds.show('screens');
    document.body.classList.toggle('with-dialog', shell.game.panel !== undefined);
    if (hasMoved) desk.bench.follow(goalOf(shell));
    if (localeChanged(app.locale)) {
      labels.translate();
      code.editor.speak(app.locale.language);
      files.show();
    }
    files.showUnsaved();
    if (hasMoved || looksNew) wake();
  };
}

export function openWorkbench(
  shell: Shell,
  update: Update,
  port: Display,
  openDos: Parts['openDos'],
): Workbench {
  mountStylesInSheet();
  const labels = createLabels(shell);
  const parts = makeParts(shell, update, port, labels, openDos);
  const close = (): void => update(({ host }) => host.showView('game'));
  const root = editorWindow(parts, labels, close);
  const followGame = gameFollower(parts, labels);
  const viewChanged = changeWatch('game');
  const openChanged = changeWatch(false);

  printAsHandout(parts);
  listenToBenchKeys(shell, {
    keyed: parts.runBar.keyed,
    programHasKeys: () => programHasKeys(parts),
    stop: () => stop(parts),
    close,
  });

  /** Under the DOS view it stays as it is, so that the reader comes back to the same place. */
  function show(): void {
    const { view } = shell.app;
    if (viewChanged(view)) {
      for (const part of [root, parts.comparison.root]) part.inert = view === 'dos';
      parts.wake();
    }
    if (view !== 'dos' && openChanged(view === 'listing')) (view === 'listing' ? enter : leave)(parts, root);
    if (view === 'listing') followGame();
  }

  return {
    show,
    showLine: (line) => showLine(parts, line),
    hidesTable: () => !parts.desk.hasPort && !shell.game.panel,
    openFile: parts.files.openFile,
    openShared: (packed) => void parts.files.openShared(packed),
  };
}
