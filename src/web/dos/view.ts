// The original as it was: the BASIC alone, on the whole screen.
import './view.css';
import { listing } from 'virtual:listing';
import { describeFault } from '../../basic/errors.ts';
import { InputQueue } from '../../basic/input-queue.ts';
import { Program } from '../../basic/program.ts';
import type { Source } from '../../basic/source.ts';
import { onLines, screenRowsOf } from '../../listing/solit-program.ts';
import { CP437, codeOf } from '../../pc/code-pages/code-page.ts';
import { pairsOf } from '../../session/text/link.ts';
import { changeOptions, type Shell, setVisible, wordFor } from '../../shell/index.ts';
import type { Lines } from '../../table/layout.ts';
import type { WordKey } from '../../words/phrase.ts';
import { type Button, showButtons } from '../page/buttons.ts';
import { showScreen } from '../page/display.ts';
import { element } from '../page/dom.ts';
import { catchBack, closeOnBack } from '../services/back.ts';
import type { Update } from '../update.ts';
import { openBeeper } from './beeper.ts';
import { bootScreen } from './boot.ts';
import './font.ts';
import { localClock, openPacer, SLICE_MILLISECONDS } from './pacer.ts';
import { openWorkstation } from './workstation.ts';

/** Statements a tick: 9,000 a second, as QBasic ran on a 386; or as many as a page can spare. */
const PACES = { period: 500, full: 200_000 };

/** Runs our listing, or the user's own program. */
export function openDos(shell: Shell, update: Update, own?: Source): void {
  if (document.getElementById('dos')) return;
  const source = own ?? { text: listing, codePage: CP437 };
  const monitor = element('div', { class: 'monitor' });
  const tools = element('div', { class: 'tools' });
  const root = element(
    'div',
    {
      id: 'dos',
      class: 'keeps-keys',
      role: 'dialog',
      'aria-modal': 'true',
      'aria-label': wordFor(shell, 'dosView'),
    },
    monitor,
    element('div', { class: 'case' }, tools, element('p', {}, wordFor(shell, 'reachTools'))),
  );
  const behind = [...document.body.children].filter((child) => child instanceof HTMLElement);
  const beeper = openBeeper(() => !shell.app.options.muted);
  const pacer = openPacer();
  const chosenLines: Lines = shell.app.options.bookLines ? 43 : 25;
  let lines = own ? screenRowsOf(own) : chosenLines;
  let isFast = false;
  let hasPrompted = false;
  let program = start();
  /** The run on the other number of lines waits, so that the switch loses no game. */
  let resting: Program | undefined;
  /** Null once the start is over or skipped. */
  let switchedOnAt = own || !shell.host.animates() ? null : performance.now();
  const inputs = new InputQueue();
  const station = openWorkstation(monitor, (event, kind) => {
    if (kind !== 'other') switchedOnAt = null;
    if (hasPrompted && kind !== 'other') close();
    else inputs.add(event, kind);
  });

  function start(): Program {
    const fresh = new Program(onLines(source, lines));
    fresh.machine.clock.start = localClock();
    beeper.silence();
    beeper.attach(fresh.machine);
    hasPrompted = false;
    return fresh;
  }

  /** QBasic's closing prompt, or its error, in the last row. */
  function prompt(): void {
    const { video, fault, codePage } = program.machine;
    const text = fault ? `${fault.line}: ${describeFault(fault)}` : wordFor(shell, 'pressAnyKey');
    const shown = [...text].every((character) => codePage.glyphs.includes(character))
      ? text
      : 'Press any key to continue';
    const cells = [...shown.padEnd(video.columns).slice(0, video.columns)].flatMap((character) => [
      codeOf(codePage, character.charCodeAt(0)),
      7,
    ]);
    video.page(video.visiblePage).set(cells, 2 * video.columns * (video.rows - 1));
    hasPrompted = true;
  }

  function frame(): void {
    if (!root.isConnected) return;
    requestAnimationFrame(frame);
    const booting = switchedOnAt === null ? null : bootScreen(performance.now() - switchedOnAt);
    if (booting) {
      showScreen(station.display, booting);
      return;
    }
    const { machine } = program;
    const until = performance.now() + SLICE_MILLISECONDS;
    machine.clock.pace = isFast ? PACES.full : PACES.period;
    for (let ticks = pacer(); ticks > 0 && !program.isOver && performance.now() < until; ticks--) {
      inputs.feed(program);
      program.runTick();
    }
    if (program.isOver && !hasPrompted) prompt();
    station.show(program);
  }

  function close(): void {
    beeper.silence();
    root.remove();
    removeEventListener('hashchange', followLink);
    for (const part of behind) part.inert = false;
    if (location.hash === '#view=dos')
      history.replaceState(history.state, '', location.pathname + location.search);
    update(() => setVisible(shell, true));
    document.getElementById('screen')?.focus();
  }

  /** A link to something else would open unseen. */
  function followLink({ newURL }: HashChangeEvent): void {
    if (!pairsOf(new URL(newURL).hash.slice(1).toLowerCase()).includes('view=dos')) close();
    else if (!own) history.replaceState(history.state, '', '#view=dos');
  }

  function showTools(): void {
    const button = (key: WordKey, run: () => unknown, isChecked?: boolean): Button => ({
      text: wordFor(shell, key),
      attributes:
        isChecked === undefined
          ? { id: `dos-${key}` }
          : { role: 'checkbox', 'aria-checked': String(isChecked) },
      onclick() {
        run();
        showTools();
        station.field.focus();
      },
    });
    const toggle = (name: 'scanlines' | 'muted'): void =>
      update(() => changeOptions(shell, { [name]: !shell.app.options[name] }));
    const changeLines = (): void => {
      lines = lines === 25 ? 43 : 25;
      const left = program;
      program = resting && !resting.isOver ? resting : start();
      resting = left;
      hasPrompted = false;
      beeper.silence();
      beeper.attach(program.machine);
    };
    const changePace = (): void => {
      isFast = !isFast;
    };
    const showKeyboard = (): void => {
      station.field.blur();
      station.field.inputMode = 'text';
      station.field.dataset.wanted = 'yes';
    };
    showButtons(tools, [
      button('backToPort', close),
      ...(onLines(source, 25).text === onLines(source, 43).text
        ? []
        : [button('bookLines', changeLines, lines === 43)]),
      button('fullSpeed', changePace, isFast),
      button('scanlines', () => toggle('scanlines'), shell.app.options.scanlines),
      button('sound', () => toggle('muted'), !shell.app.options.muted),
      button('fullScreen', shell.host.toggleFullScreen),
      ...(shell.host.isTouch() ? [button('keyboard', showKeyboard)] : []),
    ]);
  }

  root.onkeydown = ({ key, altKey }) => void (altKey && key === 'Enter' && shell.host.toggleFullScreen());
  monitor.onclick = () => station.field.focus({ preventScroll: true });
  station.field.ariaLabel = wordFor(shell, 'keyboard');
  for (const part of behind) part.inert = true;
  document.body.append(root);
  addEventListener('hashchange', followLink);
  closeOnBack(() => {
    const wasOpen = root.isConnected;
    if (wasOpen) close();
    return wasOpen;
  });
  catchBack();
  if (!own) history.replaceState(history.state, '', '#view=dos');
  setVisible(shell, false);
  showTools();
  // The menu that led here gives the focus back as it closes.
  queueMicrotask(() => station.field.focus());
  frame();
}
