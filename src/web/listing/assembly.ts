// Makes the parts of the Listing view, gives each its actions, and lays them out as QBasic's editor.
import { Desk } from '../../listing/debug/desk.ts';
import type { Shell } from '../../shell/index.ts';
import { openBeeper } from '../dos/beeper.ts';
import { localClock } from '../dos/pacer.ts';
import type { Display } from '../page/display.ts';
import { element } from '../page/dom.ts';
import { frameLoop } from '../page/frames.ts';
import type { Update } from '../update.ts';
import { refuse, showName, takeChange, takeDocument, takeEdit, tell } from './actions/documents.ts';
import { frameWork } from './actions/drawing.ts';
import type { Parts } from './actions/parts.ts';
import { goTo, readAt, revealAgain, showLine } from './actions/reading.ts';
import { mend, playAlone, run, step, stop, toggleBreakpoint } from './actions/running.ts';
import { codePanes } from './code/code-panes.ts';
import { openComparison } from './comparison.ts';
import { divider } from './dividers.ts';
import { paneButtons } from './folds.ts';
import type { Labels } from './labels.ts';
import { type FileEvents, openFileBar } from './programs/file-bar.ts';
import { ORIGINAL } from './programs/shelf.ts';
import { openRunBar } from './run-bar.ts';
import { spotlight } from './spotlight.ts';
import { openStatusBar } from './status-bar.ts';
import { openWatch } from './watch.ts';

export function makeParts(
  shell: Shell,
  update: Update,
  port: Display,
  labels: Labels,
  openDos: Parts['openDos'],
): Parts {
  const desk = new Desk(ORIGINAL);
  const { bench } = desk;
  const work = frameWork();
  const wake = frameLoop(() => work(parts));
  const fileEvents: FileEvents = {
    opened: (isSame) => (isSame ? takeChange(parts) : takeDocument(parts)),
    renamed: () => showName(parts),
    tell: (note) => tell(parts, note),
    refuse: (error) => refuse(parts, error),
  };
  const parts: Parts = {
    shell,
    update,
    desk,
    wake,
    openDos,
    screenRows: 25,
    beeper: openBeeper(() => !shell.app.options.muted && !bench.follower && !bench.debugger?.isPaused),
    files: openFileBar(shell, update, labels, fileEvents),
    comparison: openComparison(shell, update, desk, port, labels, wake, (line) => showLine(parts, line)),
    watch: openWatch(labels, (place) => update(() => spotlight(shell, place))),
    folds: paneButtons(labels, () => revealAgain(parts)),
    status: openStatusBar(shell, labels, () => mend(parts)),
    code: codePanes({
      edited: (moved) => takeEdit(parts, moved),
      toggleBreakpoint: (line) => toggleBreakpoint(parts, line),
      chose: (line) => readAt(parts, line),
    }),
    runBar: openRunBar(labels, {
      run: () => run(parts),
      stop: () => stop(parts),
      step: (kind) => step(parts, kind),
      goTo: (line) => goTo(parts, line),
      toggleBreakpoint: () => toggleBreakpoint(parts, parts.code.editor.line()),
    }),
  };
  bench.timeOfDay = localClock;
  bench.beforeStep = parts.watch.remember;
  parts.comparison.root.append(parts.watch.root);
  return parts;
}

export function editorWindow(parts: Parts, labels: Labels, close: () => void): HTMLElement {
  const { shell, files, code, status } = parts;
  const topBar = element(
    'div',
    { class: 'bar' },
    ...files.parts,
    labels.button('playAlone', () => playAlone(parts)),
    parts.folds.root,
    labels.button('close', close),
  );
  return element(
    'section',
    { id: 'editor', class: 'workbench', tabindex: '-1', 'aria-labelledby': 'listing-title' },
    element('h2', { id: 'listing-title', class: 'unseen' }, labels.text('listingTitle')),
    topBar,
    parts.runBar.root,
    files.notices,
    status.legend,
    element('div', { id: 'panes' }, code.basic, divider(shell, labels, 'across'), code.twin),
    status.root,
    divider(shell, labels, 'down'),
  );
}
