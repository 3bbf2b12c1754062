// The Listing view: QBasic's editor, with the port beside it. It joins a Desk to its views.
import './view.css';
import { mendLookAlikes } from '../../basic/source.ts';
import type { StepKind } from '../../listing/debug/bench.ts';
import { Desk } from '../../listing/debug/desk.ts';
import { goalOf } from '../../listing/debug/goal.ts';
import { screenRowsOf } from '../../listing/solit-program.ts';
import { changeOptions, layoutOf, lookOf, type Shell, sessionOf } from '../../shell/index.ts';
import { say } from '../../words/phrase.ts';
import { openBeeper } from '../dos/beeper.ts';
import { fontLoaded } from '../dos/font.ts';
import { openPacer, SLICE_MILLISECONDS } from '../dos/pacer.ts';
import { openDos } from '../dos/view.ts';
import type { Display } from '../page/display.ts';
import { changeWatch, element, setText } from '../page/dom.ts';
import type { Update } from '../update.ts';
import { codePanes } from './code/code-panes.ts';
import { openComparison } from './comparison.ts';
import { paneButtons } from './folds.ts';
import { frameLoop } from './frames.ts';
import { listenToBenchKeys } from './keys.ts';
import { createLabels } from './labels.ts';
import { openFileBar } from './programs/file-bar.ts';
import { ORIGINAL } from './programs/shelf.ts';
import { openRunBar } from './run-bar.ts';
import { spotlight } from './spotlight.ts';
import { openStatusBar } from './status-bar.ts';
import { openWatch } from './watch.ts';

export interface Workbench {
  isOpen(): boolean;
  setOpen(isOpen: boolean): void;
  openFile(name: string, content: string | Uint8Array): void;
  openShared(packed: string): void;
  showLine(line: number): void;
  /** Follows the game. */
  show(): void;
}

/** A running program's variables are shown no more often than this. */
const DRAW_MILLISECONDS = 200;

export function openWorkbench(shell: Shell, update: Update, port: Display): Workbench {
  const desk = new Desk(ORIGINAL);
  const { bench } = desk;
  const wake = frameLoop(frame);
  const pacer = openPacer();
  const beeper = openBeeper(() => !shell.app.options.muted && !bench.follower && !bench.debugger?.isPaused);
  const gameChanged = changeWatch();
  const lookChanged = changeWatch();
  const localeChanged = changeWatch();
  const rowsChanged = changeWatch(25);
  let drawnAt = 0;

  const labels = createLabels(shell);
  const comparison = openComparison(shell, update, bench, port, labels, wake, showLine);
  const files = openFileBar(shell, update, labels, takeDocument);
  const code = codePanes({ edited, toggleBreakpoint, chose: showWatch });
  const watch = openWatch((place) => update(() => spotlight(shell, place)));
  const folds = paneButtons(labels, () => requestAnimationFrame(() => code.reveal(desk.line)));
  const status = openStatusBar(shell, labels, mend);
  const runBar = openRunBar(labels, { run, stop, step, goTo, toggleBreakpoint });
  const title = element('h3');
  const root = element(
    'section',
    { id: 'editor', class: 'workbench', 'aria-labelledby': 'listing-title' },
    element('h2', { id: 'listing-title', class: 'unseen' }, labels.text('listingTitle')),
    element(
      'div',
      { class: 'bar' },
      ...files.parts,
      labels.button('playAlone', playAlone),
      folds.root,
      labels.button('close', close),
    ),
    runBar.root,
    status.legend,
    element(
      'div',
      { id: 'panes' },
      element('div', { id: 'basic', class: 'pane' }, title, code.basic),
      code.twin,
    ),
    element(
      'div',
      { id: 'watch', class: 'pane' },
      element('h3', {}, labels.text('watch')),
      labels.name(watch.root, 'watch'),
    ),
    status.root,
  );
  listenToBenchKeys(shell, root, runBar.keyed, close);

  function load(): void {
    const { text } = desk.source;
    const rows = screenRowsOf(desk.source);
    // To edit CONST SCREENROWS is to ask for the other table.
    if (rowsChanged(rows)) update(() => changeOptions(shell, { bookLines: rows === 43 }));
    beeper.silence();
    desk.load(goalOf(shell));
    code.pair(desk.isOurs);
    comparison.search(bench.debugger?.isSolit && text !== ORIGINAL.text ? text : null);
    draw();
    wake();
  }

  /** Another program than ours may ask for keys, which must neither edit it nor play the game. */
  function giveKeyboard(): void {
    if (!bench.debugger || desk.isOurs) return;
    folds.show('screens');
    comparison.focus();
  }

  function run(): void {
    if (desk.canResume) bench.debugger?.resume();
    else load();
    giveKeyboard();
    wake();
  }

  function stop(): void {
    bench.stop();
    beeper.silence();
    wake();
  }

  function step(kind: StepKind): void {
    if (desk.isEdited) load();
    desk.step(kind);
    // A statement that is not over yet may be waiting for keys.
    if (bench.isBusy) giveKeyboard();
    wake();
  }

  function toggleBreakpoint(line = code.editor.line()): void {
    desk.toggleBreakpoint(line);
    wake();
  }

  function mend(): void {
    code.editor.replace(mendLookAlikes(code.editor.text()));
    queueMicrotask(run);
  }

  function playAlone(): void {
    if (desk.isEdited) load();
    if (bench.debugger) openDos(shell, update, desk.source);
  }

  function takeDocument(): void {
    desk.open(files.document());
    setText(title, files.document().name);
    code.editor.open(desk.source.text);
    attach();
    run();
    reveal(bench.fault?.line ?? (desk.layoutLoop || 1));
    fontLoaded.then(() => requestAnimationFrame(() => reveal(desk.line)));
  }

  function edited(moved: (line: number) => number): void {
    files.edited(code.editor.text());
    desk.edit(files.document(), moved);
    code.pair(desk.isOurs);
    update(wake);
  }

  function reveal(line: number): void {
    code.reveal(line);
    showWatch(line);
  }

  function showLine(line: number): void {
    desk.wantedLine = line;
    wake();
  }

  function goTo(line: number): void {
    folds.show('basic');
    reveal(line);
  }

  function showWatch(line: number): void {
    const running = bench.debugger;
    desk.line = line;
    if (!bench.isCatchingUp) watch.show(running, running?.isPaused ? running.program.site.line : line);
  }

  function draw(): void {
    const { marks, current } = desk.progress;
    const news = desk.takeNews();
    drawnAt = performance.now();
    root.classList.toggle('foreign', !desk.isOurs);
    // While the game is out of sight, what it has to say is said here.
    status.show(desk, folds.isShown('screens') ? undefined : shell.position.note);
    runBar.show(desk);
    code.mark(marks, current);
    if (news) reveal(news);
    else showWatch(desk.line);
    comparison.showVerdict();
  }

  function frame(): boolean {
    if (!root.isConnected) return false;
    const wasBusy = bench.isBusy;
    const until = performance.now() + SLICE_MILLISECONDS;
    if (bench.debugger) beeper.attach(bench.debugger.program.machine);
    if (!root.inert) bench.pump(pacer(), () => performance.now() < until);
    comparison.showScreen();
    if (!bench.isBusy || performance.now() - drawnAt > DRAW_MILLISECONDS) draw();
    return wasBusy;
  }

  function show(): void {
    if (!root.isConnected) return;
    const { position, app } = shell;
    const session = sessionOf(shell);
    const hasMoved = gameChanged(session, position, position.lastClick, session.source, lookOf(shell).lines);
    const looksNew = lookChanged(app.locale, app.options, position.hint, position.note, layoutOf(shell));
    if (shell.game.panel && !shell.host.isTouch()) folds.show('screens');
    if (hasMoved) bench.follow(goalOf(shell));
    if (localeChanged(app.locale)) {
      labels.translate();
      code.editor.speak(app.locale.language);
      files.show();
    }
    if (hasMoved || looksNew) wake();
  }

  function attach(): void {
    if (root.isConnected) return;
    document.body.classList.add('with-listing');
    document.body.append(comparison.root, root);
    shell.host.announce(say('listingOpened'));
    requestAnimationFrame(() => code.reveal(desk.line));
    wake();
  }

  function detach(): void {
    if (document.activeElement?.closest('.workbench')) port.canvas.focus();
    document.body.classList.remove('with-listing');
    spotlight(shell, null);
    beeper.silence();
    comparison.clearMarks();
    comparison.root.remove();
    root.remove();
  }

  function close(): void {
    update(detach);
  }

  return {
    isOpen: () => root.isConnected,
    setOpen(isOpen) {
      if (!isOpen) detach();
      else if (bench.hasProgram) attach();
      else takeDocument();
    },
    show,
    showLine,
    openFile: files.openFile,
    openShared: (packed) => void files.openShared(packed),
  };
}
