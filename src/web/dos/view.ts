// The original as it was: the BASIC alone, on the whole screen.

import { frameLoop } from '../page/frames.ts';
import { IS_GUEST, takeFocus } from '../page/guest.ts';
import { showFragment } from '../services/address.ts';
import { recallDos, rememberDos } from './memory.ts';
import { touchKeys } from './touch-keys.ts';
import './view.css';
import { describeFault } from '../../basic/errors.ts';
import type { Program } from '../../basic/program.ts';
import { codeOf } from '../../pc/code-pages/code-page.ts';
import type { Screen } from '../../pc/screen.ts';
import { changeOptions, inWords, type Shell } from '../../shell/index.ts';
import { say, type WordKey, written } from '../../words/phrase.ts';
import { type Button, showButtons } from '../page/buttons.ts';
import { showScreen } from '../page/display.ts';
import { changeWatch, element, setAttribute, setText } from '../page/dom.ts';
import type { Update } from '../update.ts';
import { openBeeper } from './beeper.ts';
import { bootScreen } from './boot.ts';
import './font.ts';
import { openPacer, SLICE_MILLISECONDS } from './pacer.ts';
import { listingRun, type Run } from './run.ts';
import { isBreak, openWorkstation } from './workstation.ts';

export interface DosView {
  /** Appears, or goes, as `app.view` says. */
  show(): void;
}

/** The last screen, with QBasic's closing prompt or its error in the last row. */
function closingScreen(shell: Shell, program: Program, prompt: WordKey): Screen {
  const screen = program.screen();
  const { fault, codePage } = program.machine;
  const text = fault ? written(say('atLine', fault.line, describeFault(fault))) : inWords(shell, say(prompt));
  const shown = [...text].every((character) => codePage.glyphs.includes(character))
    ? text
    : written(say(prompt));
  const row = shown.padEnd(screen.columns).slice(0, screen.columns);
  const bytes = screen.bytes.slice();
  bytes.set(
    [...row].flatMap((character) => [codeOf(codePage, character.charCodeAt(0)), 7]),
    bytes.length - 2 * screen.columns,
  );
  return { ...screen, bytes };
}

/** Our listing, where this tab or this browser has left it. */
export function ourRun(shell: Shell, update: Update): Run {
  const lines = shell.app.options.bookLines ? 43 : 25;
  const memory = recallDos(shell.vault) ?? { lines, isFast: false, games: { 25: null, 43: null } };
  return listingRun(memory, (changed, before) => update(({ vault }) => rememberDos(vault, changed, before)));
}

/** `close` asks for the view before. A program's own page has none. */
export function createDosView(shell: Shell, update: Update, close: (() => void) | null, run: Run): DosView {
  const monitor = element('div', { class: 'monitor' });
  const tools = element('div', { class: 'tools' });
  const keys = element('div', { class: 'keys' });
  const advice = element('p');
  const opener = element('button', { type: 'button', id: 'dos-menu', 'aria-expanded': 'false' });
  const root = element(
    'div',
    {
      id: 'dos',
      class: IS_GUEST ? 'keeps-keys guest' : 'keeps-keys',
      role: 'dialog',
      'aria-modal': 'true',
    },
    monitor,
    opener,
    element('div', { class: 'case' }, keys, tools, advice),
  );
  const beeper = openBeeper(() => !shell.app.options.muted);
  const { title } = document;
  const pacer = openPacer();
  const programChanged = changeWatch();
  const localeChanged = changeWatch();
  const shownChanged = changeWatch(false);
  const wake = frameLoop(frame);
  /** Null once the start is over or skipped. */
  let switchedOnAt = run.switchOn() && shell.host.animates() ? performance.now() : null;
  const station = openWorkstation(monitor, (event, kind) => {
    if (kind !== 'other') switchedOnAt = null;
    if (kind !== 'other' && run.program().isOver && !run.again) close?.();
    else run.send(event, kind);
  });

  if (shell.host.isTouch() && !run.lines) keys.append(...touchKeys(run.send));

  function frame(): boolean {
    if (shell.app.view !== 'dos') return false;
    const booting = switchedOnAt === null ? null : bootScreen(performance.now() - switchedOnAt);
    const until = performance.now() + SLICE_MILLISECONDS;
    const program = run.program();
    if (programChanged(program)) {
      beeper.silence();
      beeper.attach(program.machine);
    }
    if (!booting) run.advance(pacer(), () => performance.now() < until);
    if (booting) showScreen(station.display, booting);
    else if (run.bench?.isPaused()) close?.();
    else if (program.isOver)
      showScreen(
        station.display,
        closingScreen(shell, program, run.again ? 'enterRunsAgain' : 'pressAnyKey'),
      );
    else station.show(program);
    return true;
  }

  function enter(): void {
    document.body.append(root);
    document.title = run.name ?? title;
    if (run.address) showFragment(run.address);
    takeFocus(station.field);
    frame();
    wake();
  }

  function leave(): void {
    beeper.silence();
    root.remove();
    document.title = title;
    run.bench?.onReturn();
    if (location.hash === run.address) showFragment('');
  }

  function showWords(): void {
    setAttribute(root, 'aria-label', run.name ?? inWords(shell, say('dosView')));
    setAttribute(station.field, 'aria-label', inWords(shell, say('keyboard')));
    setText(advice, inWords(shell, say('reachTools')));
    setText(opener, inWords(shell, say('allMenus')));
    showTools();
  }

  function showTools(): void {
    const button = (key: WordKey, act: () => unknown, isChecked?: boolean): Button => ({
      text: inWords(shell, say(key)),
      attributes:
        isChecked === undefined
          ? { id: `dos-${key}` }
          : { role: 'checkbox', 'aria-checked': String(isChecked) },
      onclick() {
        act();
        setOpen(false);
        showTools();
        station.field.focus();
      },
    });
    const toggle = (name: 'scanlines' | 'muted'): void =>
      update(() => changeOptions(shell, { [name]: !shell.app.options[name] }));
    showButtons(tools, [
      ...(close ? [button('backToPort', close)] : []),
      ...(run.again ? [button('runAgain', run.again)] : []),
      ...(run.bench ? [button('stop', run.bench.stop)] : []),
      ...(run.lines ? [button('bookLines', run.lines.toggle, run.lines.are43())] : []),
      button('fullSpeed', () => run.setFast(!run.isFast()), run.isFast()),
      button('scanlines', () => toggle('scanlines'), shell.app.options.scanlines),
      button('sound', () => toggle('muted'), !shell.app.options.muted),
      button('fullScreen', shell.host.toggleFullScreen),
      ...(shell.host.isTouch() ? [button('keyboard', station.showKeyboard)] : []),
    ]);
  }

  /** In a small frame the buttons wait behind one. */
  function setOpen(isOpen: boolean): void {
    root.classList.toggle('open', isOpen);
    setAttribute(opener, 'aria-expanded', String(isOpen));
  }

  /** Not any key, since a player is still striking keys when a game ends. */
  function isEnterAtEnd({ key, repeat, target }: KeyboardEvent): boolean {
    return key === 'Enter' && !repeat && target === station.field && run.program().isOver;
  }

  root.onkeydown = (event) => {
    if (event.altKey && event.key === 'Enter') shell.host.toggleFullScreen();
    else if (isEnterAtEnd(event)) run.again?.();
    if (isBreak(event)) (run.bench?.stop ?? close ?? run.again)?.();
  };
  keys.onpointerdown = ({ target }) => {
    if (target === keys.querySelector('[aria-label=Enter]') && run.program().isOver) run.again?.();
  };
  opener.onclick = () => setOpen(!root.classList.contains('open'));
  monitor.onclick = () => {
    setOpen(false);
    station.field.focus({ preventScroll: true });
  };

  return {
    show() {
      const isShown = shell.app.view === 'dos';
      if (localeChanged(shell.app.locale)) showWords();
      if (!shownChanged(isShown)) return;
      if (isShown) enter();
      else leave();
    },
  };
}
