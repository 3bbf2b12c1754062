// The Listing view: QBasic's editor, with the port beside it. It joins a Desk to its views.
import './view.css';
import type { InputError } from '../../input/error.ts';
import type { StepKind } from '../../listing/debug/bench.ts';
import { Desk } from '../../listing/debug/desk.ts';
import { goalOf } from '../../listing/debug/goal.ts';
import { mendLookAlikes } from '../../listing/look-alikes.ts';
import { hasOtherRows, screenRowsOf } from '../../listing/solit-program.ts';
import { layoutOf, lookOf, reportingBadInput, type Shell, sessionOf } from '../../shell/index.ts';
import type { Phrase } from '../../words/phrase.ts';
import { say } from '../../words/phrase.ts';
import { openBeeper } from '../dos/beeper.ts';
import { fontLoaded } from '../dos/font.ts';
import { localClock, openPacer, SLICE_MILLISECONDS } from '../dos/pacer.ts';
import { closeDos, openDos } from '../dos/view.ts';
import type { Display } from '../page/display.ts';
import { changeWatch, element, setText } from '../page/dom.ts';
import type { Update } from '../update.ts';
import { benchRun } from './bench-run.ts';
import { codePanes } from './code/code-panes.ts';
import { openComparison } from './comparison.ts';
import { divider } from './dividers.ts';
import { paneButtons } from './folds.ts';
import { frameLoop } from './frames.ts';
import { listenToBenchKeys } from './keys.ts';
import { createLabels } from './labels.ts';
import { openFileBar } from './programs/file-bar.ts';
import { recallPlace, rememberPlace } from './programs/place.ts';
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
  const lastPlace = recallPlace();
  let drawnAt = 0;
  /** What the view itself has to say, until the next run or edit. */
  let note: Phrase | undefined;
  bench.timeOfDay = localClock;

  const labels = createLabels(shell);
  const comparison = openComparison(shell, update, bench, port, labels, wake, showLine);
  const files = openFileBar(
    shell,
    update,
    labels,
    { opened: takeDocument, renamed: showName, tell, refuse },
    lastPlace.id,
  );
  const code = codePanes({ edited, toggleBreakpoint, chose: showWatch });
  const watch = openWatch(labels, (place) => update(() => spotlight(shell, place)));
  const folds = paneButtons(labels, () => requestAnimationFrame(() => code.reveal(desk.line)));
  const status = openStatusBar(shell, labels, mend);
  const runBar = openRunBar(labels, { run, stop, step, goTo, toggleBreakpoint });
  const title = element('h3');
  const root = element(
    'section',
    { id: 'editor', class: 'workbench', tabindex: '-1', 'aria-labelledby': 'listing-title' },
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
    files.notices,
    status.legend,
    element(
      'div',
      { id: 'panes' },
      element('div', { id: 'basic', class: 'pane' }, title, code.basic),
      divider(shell, labels, 'across'),
      code.twin,
    ),
    status.root,
    divider(shell, labels, 'down'),
  );
  const programHasKeys = (): boolean =>
    comparison.hasFocus() && bench.isBusy && !bench.follower && !bench.debugger?.isStepping;
  comparison.root.append(watch.root);
  listenToBenchKeys(shell, root, { keyed: runBar.keyed, programHasKeys, stop, close });

  function tell(phrase: Phrase | undefined): void {
    note = phrase;
    wake();
  }

  /** While the view is closed, only the game can say why a program did not open. */
  function refuse(error: InputError): void {
    closeDos();
    if (root.isConnected) {
      tell(say('notOpenedHere', error.phrase));
      return;
    }
    reportingBadInput(shell, () => {
      throw error;
    });
  }

  function load(): void {
    const { text } = desk.source;
    const rows = screenRowsOf(desk.source);
    // To edit CONST SCREENROWS is to ask for the other table, for this visit.
    if (rowsChanged(rows)) {
      update(({ app }) => {
        app.askedLook = { ...app.askedLook, lines: rows };
      });
    }
    note = undefined;
    beeper.silence();
    desk.load(goalOf(shell));
    code.pair(desk.isOurs);
    code.editor.compareWith(desk.isOurs ? ORIGINAL.text : null);
    const isEdit = bench.debugger?.isSolit && text !== ORIGINAL.text && !hasOtherRows(desk.source);
    comparison.search(isEdit ? text : null);
    draw();
    wake();
  }

  /** Another program than ours may ask for keys, which must neither edit it nor play the game. */
  function giveKeyboard(): void {
    if (!bench.debugger || desk.isOurs || desk.source.text.trim() === '') return;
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
    if (desk.isEdited || bench.debugger?.program.isOver) load();
    if (!bench.debugger) return;
    bench.debugger.resume();
    const onReturn = (): void => {
      if (bench.isBusy) comparison.focus();
      else code.editor.view.focus();
      wake();
    };
    openDos(shell, update, benchRun(bench, bench.debugger, onReturn));
  }

  function showName(): void {
    setText(title, files.document().name);
  }

  function takeDocument(): void {
    closeDos();
    desk.open(files.document());
    showName();
    code.editor.open(desk.source.text);
    attach();
    run();
    reveal(bench.fault?.line ?? (desk.layoutLoop || 1));
    if (desk.source.text === '') code.editor.view.focus();
    fontLoaded.then(() => requestAnimationFrame(() => reveal(desk.line)));
  }

  function edited(moved: (line: number) => number, isAfresh: boolean): void {
    note = undefined;
    desk.line = code.editor.line();
    files.edited(code.editor.text(), isAfresh);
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
    code.editor.moveTo(line);
    reveal(line);
  }

  function showWatch(line: number): void {
    const running = bench.debugger;
    desk.line = line;
    if (root.isConnected) rememberPlace({ id: files.document().id, line });
    if (!bench.isCatchingUp) watch.show(running, running?.isPaused ? running.program.site.line : line);
  }

  function draw(): void {
    const { marks, current } = desk.progress;
    const news = desk.takeNews();
    drawnAt = performance.now();
    document.body.classList.toggle('foreign', !desk.isOurs);
    // While the game is out of sight, what it has to say is said here.
    status.show(desk, note ?? (folds.isShown('screens') ? undefined : shell.position.note));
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
    // The DOS view has the run for now.
    if (root.inert) return false;
    if (bench.debugger) beeper.attach(bench.debugger.program.machine);
    bench.pump(pacer(), () => performance.now() < until);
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
    document.body.classList.toggle('with-dialog', shell.game.panel !== undefined);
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
    rememberPlace(null);
    spotlight(shell, null);
    beeper.silence();
    comparison.clearMarks();
    comparison.root.remove();
    root.remove();
  }

  function reopen(): void {
    attach();
    giveKeyboard();
  }

  function takeLastPlace(): void {
    takeDocument();
    if (lastPlace.line === 0) return;
    code.editor.moveTo(lastPlace.line);
    reveal(lastPlace.line);
    showLine(lastPlace.line);
  }

  function close(): void {
    update(detach);
  }

  return {
    isOpen: () => root.isConnected,
    setOpen(isOpen) {
      if (!isOpen) detach();
      else if (bench.hasProgram) reopen();
      else takeLastPlace();
    },
    show,
    showLine,
    openFile: files.openFile,
    openShared: (packed) => void files.openShared(packed),
  };
}
