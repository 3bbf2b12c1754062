// The Listing view: QBasic's editor, with the port beside it.
import './view.css';
import { mendLookAlikes } from '../../basic/source.ts';
import { GRADES } from '../../listing/blocks.ts';
import { Bench, type Step } from '../../listing/debug/bench.ts';
import type { Goal } from '../../listing/debug/follower.ts';
import { routinesOf, statementLine } from '../../listing/routines.ts';
import { linesOf } from '../../listing/solit-program.ts';
import { movesMade } from '../../session/play/session.ts';
import { changeOptions, inWords, layoutOf, lookOf, type Shell, sessionOf, word } from '../../shell/index.ts';
import { playsAsTheBook } from '../../solit/around/kind.ts';
import { type Place, samePlace } from '../../table/stacks.ts';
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
import { createLabels } from './labels.ts';
import { openFileBar } from './programs/file-bar.ts';
import { ORIGINAL } from './programs/shelf.ts';
import { progressOf } from './progress.ts';
import { openWatch } from './watch.ts';

export interface Workbench {
  isOpen(): boolean;
  setOpen(isOpen: boolean): void;
  openFile(name: string, content: string | Uint8Array): void;
  openShared(packed: string): void;
  /** Follows the game. */
  show(): void;
}

const WATCH_MILLISECONDS = 200;
/** A line that is run for every click says little. The first of these routines that ran says what this one did. */
const TELLING = ['movecards', 'turnstock', 'turncard', 'checkmove', 'picksource', 'takeclick'];

function goalOf(shell: Shell): Goal | null {
  const session = sessionOf(shell);
  const { setup } = session.game;
  const moves = movesMade(session).map(({ move }) => move);
  return playsAsTheBook(setup)
    ? {
        deal: setup.deal,
        lines: lookOf(shell).lines,
        moves,
        source: session.source,
        click: shell.position.lastClick ?? null,
      }
    : null;
}

export function openWorkbench(shell: Shell, update: Update, port: Display): Workbench {
  const bench = new Bench();
  const labels = createLabels(shell);
  const pacer = openPacer();
  const beeper = openBeeper(() => !shell.app.options.muted && !bench.follower && !bench.debugger?.isPaused);
  const comparison = openComparison(shell, update, bench, port, labels, wake);
  const files = openFileBar(shell, update, labels, takeDocument);
  const code = codePanes({ edited, toggleBreakpoint, chose: showWatch });
  const watch = openWatch(pointAt);
  const folds = paneButtons(labels, () => requestAnimationFrame(() => code.reveal(place)));
  const title = element('h3');
  const caption = element('p', { id: 'caption', role: 'status' });
  const ran = element('span', { class: 'ran' });
  const routines = labels.name(element('select', { id: 'routine' }), 'routine');
  const mend = labels.button('mend', () => {
    code.editor.replace(mendLookAlikes(code.editor.text()));
    queueMicrotask(runForUser);
  });
  const step = (kind: Step) => (): void => {
    if (isEdited) run();
    bench.step(kind, layoutLoop());
    // A statement that is not over yet may be waiting for keys.
    if (bench.isBusy) giveKeyboard();
    wake();
  };
  const keyed: Record<string, HTMLButtonElement> = {
    F5: labels.button('run', runForUser, 'F5'),
    F8: labels.button('nextStep', step('next'), 'F8'),
    F10: labels.button('stepOver', step('over'), 'F10'),
    F9: labels.button('breakpoint', () => toggleBreakpoint(code.editor.line()), 'F9'),
  };
  const stop = labels.button('stop', () => {
    bench.stop();
    beeper.silence();
    wake();
  });
  const legend = element(
    'p',
    { class: 'legend' },
    labels.text('reconstruction'),
    ...GRADES.map((grade) => element('span', { class: `grade-${grade}` }, labels.text(grade))),
    ran,
  );
  const bar = (...parts: HTMLElement[]): HTMLElement => element('div', { class: 'bar' }, ...parts);
  const root = element(
    'section',
    { id: 'editor', class: 'workbench', 'aria-labelledby': 'listing-title' },
    element('h2', { id: 'listing-title', class: 'unseen' }, labels.text('listingTitle')),
    bar(
      ...files.parts,
      labels.button('playAlone', playAlone),
      folds.root,
      labels.button('close', () => update(() => setOpen(false))),
    ),
    bar(
      keyed.F5,
      stop,
      labels.button('firstStep', step('first')),
      labels.button('backStep', step('back')),
      keyed.F8,
      keyed.F10,
      labels.button('nextChange', step('change')),
      keyed.F9,
      routines,
    ),
    legend,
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
    element('div', { id: 'status-bar' }, caption, mend),
  );
  let isEdited = false;
  let isAwake = false;
  let isFresh = true;
  let place = 1;
  let watchedAt = 0;
  const gameChanged = changeWatch();
  const lookChanged = changeWatch();
  const localeChanged = changeWatch();
  let wasShown = false;
  let [told, toldTrace]: unknown[] = [];
  let loadedLines = 25;

  function layoutLoop(): number {
    const { text } = files.document();
    const first = routinesOf(text).find(({ name }) => name.toLowerCase() === 'layout')?.first ?? 0;
    return (
      text.split('\n').findIndex((line, above) => first > 0 && above >= first && /^\s*FOR\b/i.test(line)) + 1
    );
  }

  function reveal(line: number): void {
    place = line;
    code.reveal(line);
  }

  /** Loads the editor's text. A paused program that has not been edited goes on instead. */
  function run(): void {
    const document = files.document();
    if (bench.debugger?.isPaused && !isEdited) {
      bench.debugger.resume();
    } else {
      // To edit CONST SCREENROWS is to ask for the other table.
      if (linesOf(document) !== loadedLines) {
        update(() => changeOptions(shell, { bookLines: linesOf(document) === 43 }));
      }
      loadedLines = linesOf(document);
      beeper.silence();
      bench.load(document, goalOf(shell));
      isEdited = false;
      const isOurs = bench.debugger
        ? bench.debugger.isSolit
        : /\bptrs\(/i.test(document.text) && /\bWaitClick\b/i.test(document.text);
      root.classList.toggle('foreign', !isOurs);
      code.pair(isOurs);
      comparison.search(bench.debugger?.isSolit && document.text !== ORIGINAL.text ? document.text : null);
      routines.replaceChildren(
        new Option(word(shell, 'routine'), ''),
        ...routinesOf(document.text)
          .slice(0, 500)
          .map(({ name, first }) => new Option(name, String(first))),
      );
    }
    wake();
  }

  /** Another program than ours may ask for keys, which must neither edit it nor play the game. */
  function giveKeyboard(): void {
    if (!bench.debugger || bench.debugger.isSolit) return;
    folds.show('screens');
    comparison.focus();
  }

  function runForUser(): void {
    run();
    giveKeyboard();
  }

  function takeDocument(): void {
    const { name, text } = files.document();
    setText(title, name);
    code.editor.open(text);
    bench.breakpoints.clear();
    isEdited = true;
    isFresh = false;
    setOpen(true);
    runForUser();
    fontLoaded.then(() => requestAnimationFrame(() => reveal(bench.fault?.line ?? (layoutLoop() || 1))));
  }

  function edited(moved: (line: number) => number): void {
    const lines = [...bench.breakpoints].map(moved);
    bench.breakpoints.clear();
    for (const line of lines) bench.breakpoints.add(line);
    files.edited(code.editor.text());
    isEdited = true;
    code.pair(!root.classList.contains('foreign'));
    update(wake);
  }

  function toggleBreakpoint(chosen: number): void {
    const line = bench.breakpoints.has(chosen) ? chosen : statementLine(code.editor.text(), chosen);
    if (line > 0 && !bench.breakpoints.delete(line)) bench.breakpoints.add(line);
    wake();
  }

  function playAlone(): void {
    if (isEdited) run();
    if (bench.debugger) openDos(shell, update, files.document());
  }

  /** A card that does not show is not pointed at, for the mark would fall on another. */
  function pointAt(at: Place | null): void {
    const { table } = sessionOf(shell);
    const layout = layoutOf(shell);
    const isShown =
      at && at.index <= table.ptrs[at.stack] && samePlace(layout.hit(table, layout.cellOf(table, at)), at);
    update(() => Object.assign(shell.position, { spotlight: isShown ? at : undefined }));
  }

  function showWatch(line: number): void {
    place = line;
    watchedAt = performance.now();
    if (bench.isCatchingUp) return;
    watch.show(bench.debugger, bench.debugger?.isPaused ? bench.debugger.program.site.line : line);
  }

  function tellingLine(): number | undefined {
    const all = routinesOf(files.document().text);
    const lines = bench.follower?.subject !== 'deal' ? [...(bench.outcome?.lines.keys() ?? [])] : [];
    const routineOf = (line: number): string | undefined =>
      all.findLast(({ first }) => first <= line)?.name.toLowerCase();
    return TELLING.map((name) => lines.find((line) => routineOf(line) === name)).find(Boolean);
  }

  function draw(): void {
    const progress = progressOf(bench, isEdited);
    // While the game is out of sight, what it has to say is said here.
    const note = folds.isShown('screens') ? null : shell.position.note;
    setText(
      caption,
      [...(note ? [note] : []), ...progress.caption].map((phrase) => inWords(shell, phrase)).join(' '),
    );
    setText(ran, word(shell, progress.ran));
    mend.hidden = !bench.fault || isEdited || mendLookAlikes(files.document().text) === files.document().text;
    stop.ariaDisabled = String(!bench.isBusy);
    code.mark(progress.marks, progress.current);
    // The panes move only when the program has, and not from under someone who is reading.
    const moment = bench.isBusy ? told : (bench.fault ?? bench.debugger?.trace.last);
    const line =
      moment !== told || bench.debugger?.trace !== toldTrace
        ? (progress.telling ?? (bench.isAtEnd && !isEdited ? tellingLine() : null))
        : null;
    if (!bench.isBusy) {
      told = moment;
      toldTrace = bench.debugger?.trace;
    }
    if (line) reveal(line);
    showWatch(place);
    comparison.showVerdict();
  }

  function frame(): void {
    const wasBusy = bench.isBusy;
    const until = performance.now() + SLICE_MILLISECONDS;
    isAwake = root.isConnected && wasBusy;
    if (!root.isConnected) return;
    if (bench.debugger) beeper.attach(bench.debugger.program.machine);
    if (!root.inert) bench.pump(pacer(), () => performance.now() < until);
    comparison.showScreen();
    if (!bench.isBusy || performance.now() - watchedAt > WATCH_MILLISECONDS) draw();
    if (isAwake) requestAnimationFrame(frame);
  }

  function wake(): void {
    if (!isAwake) requestAnimationFrame(frame);
    isAwake = true;
  }

  function show(): void {
    if (!root.isConnected) return;
    const { position, app } = shell;
    const session = sessionOf(shell);
    const hasMoved = gameChanged(session, position, position.lastClick, session.source, lookOf(shell).lines);
    const looksNew = lookChanged(app.locale, app.options, position.hint, position.note, layoutOf(shell));
    if (shell.game.panel && !shell.host.isTouch()) folds.show('screens');
    if (hasMoved && wasShown) bench.follow(goalOf(shell));
    if (localeChanged(app.locale)) {
      labels.translate();
      code.editor.speak(app.locale.language);
      files.show();
    }
    if (hasMoved || looksNew) wake();
    wasShown = true;
  }

  function setOpen(isOpen: boolean): void {
    if (isOpen === root.isConnected) return;
    document.body.classList.toggle('with-listing', isOpen);
    if (isOpen) {
      document.body.append(comparison.root, root);
      shell.host.announce(say('listingOpened'));
      if (isFresh) takeDocument();
      else requestAnimationFrame(() => code.reveal(place));
      wake();
      return;
    }
    if (document.activeElement?.closest('.workbench')) port.canvas.focus();
    shell.position.spotlight = undefined;
    beeper.silence();
    comparison.clearMarks();
    for (const part of [comparison.root, root]) part.remove();
  }

  routines.onchange = () => {
    folds.show('basic');
    reveal(Number(routines.value) || 1);
    showWatch(place);
    routines.value = '';
  };
  addEventListener(
    'keydown',
    (event) => {
      const isInside = event.target instanceof Element && event.target.closest('.workbench') !== null;
      if (
        !root.isConnected ||
        root.inert ||
        shell.game.panel ||
        event.ctrlKey ||
        event.altKey ||
        event.metaKey
      ) {
        return;
      }
      if (event.key === 'Escape' && event.target instanceof HTMLButtonElement && isInside) {
        update(() => setOpen(false));
      } else if (Object.hasOwn(keyed, event.key)) {
        keyed[event.key].click();
      } else {
        return;
      }
      event.preventDefault();
    },
    true,
  );

  return {
    isOpen: () => root.isConnected,
    setOpen,
    show,
    openFile: files.openFile,
    openShared: (packed) => void files.openShared(packed),
  };
}
