import {
  barItems,
  countersOf,
  handyItems,
  inWords,
  lookOf,
  MENU_COUNT,
  offeredItems,
  type Shell,
  statusContent,
  wordFor,
} from '../../shell/index.ts';
import type { Item } from '../../tui/widgets.ts';
import { type Phrase, spoken } from '../../words/phrase.ts';
import type { Update } from '../update.ts';
import { itemButton, showButtons } from './buttons.ts';
import { type Display, openDisplay } from './display.ts';
import { changeWatch, element, setAttribute } from './dom.ts';
import { takeFocus } from './guest.ts';
import { panelElements } from './panel-elements.ts';
import { showPageSettings } from './settings.ts';
import { storageWarning } from './storage-warning.ts';
import { tableElements } from './table-elements.ts';

export interface Page {
  readonly display: Display;
  announce(phrase: Phrase): void;
  hush(): void;
  /** Brings all but the canvas up to date. */
  show(shell: Shell): void;
}

/** The arrows move along the menu bar, and down into a menu. */
function walkAlong(event: KeyboardEvent): void {
  const { key, target, altKey } = event;
  if (!(target instanceof HTMLButtonElement) || !key.startsWith('Arrow') || altKey) return;
  const titles = [...(target.parentElement?.querySelectorAll('button') ?? [])];
  const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
  const slot = titles.indexOf(target);
  event.preventDefault();
  if (key === 'ArrowDown' && slot < MENU_COUNT) target.click();
  else titles.at((slot + step) % titles.length)?.focus();
}

/** The canvas, and around it the same game as real elements. */
export function openPage(update: Update): Page {
  const monitor = element('div', { class: 'monitor' });
  const status = element('p', { id: 'status', class: 'unseen' });
  const offer = element('div', { id: 'offer' });
  const handy = element('div', { id: 'handy' });
  const bar = element('nav', { id: 'bar' });
  const speech = element('div', { id: 'speech', class: 'unseen', 'aria-live': 'polite' });
  const display = openDisplay(monitor);
  const { canvas } = display;
  const table = tableElements(update, canvas);
  const panel = panelElements(update);
  const warn = storageWarning(update);
  const controls = element('div', { id: 'controls' }, status, handy, offer, bar, panel.root);
  const main = document.querySelector('main') ?? document.body;
  main.append(monitor, controls, table.root, speech);
  canvas.id = 'screen';
  setAttribute(canvas, 'role', 'img');
  canvas.tabIndex = -1;
  const followFocus = (): void =>
    // The focus also moves in the middle of an update.
    queueMicrotask(() => {
      const slot = [...bar.children].findIndex((button) => button.matches(':focus-visible'));
      update(({ app, game }) => {
        app.barFocus = slot < 0 ? null : slot;
        if (slot >= 0) game.cursor = undefined;
      });
    });
  bar.addEventListener('keydown', walkAlong);
  bar.addEventListener('focusin', followFocus);
  bar.addEventListener('focusout', followFocus);
  let unspoken: Phrase[] = [];
  let opener: { focused: Element | null; position: Shell['position'] } | null = null;

  const settingsChanged = changeWatch();
  const viewChanged = changeWatch('game');
  const statusChanged = changeWatch();
  let wasOpen = false;

  function showItems(holder: HTMLElement, items: readonly Item[]): void {
    showButtons(
      holder,
      items.map((item) => itemButton(item, update)),
      canvas,
    );
  }

  function showSettings(shell: Shell): void {
    const { locale, options } = shell.app;
    const isTall = lookOf(shell).layout === 'tall';
    if (!settingsChanged(locale, options, isTall)) return;
    showPageSettings(shell);
    setAttribute(canvas, 'aria-label', wordFor(shell, 'picture'));
    setAttribute(bar, 'aria-label', wordFor(shell, 'menus'));
    document.body.classList.toggle('tall', isTall);
    showItems(bar, barItems(shell));
  }

  function show(shell: Shell): void {
    const { language } = shell.app.locale;
    const isOpen = shell.game.panel !== undefined;
    const hasOpened = isOpen && !wasOpen;
    const hasClosed = wasOpen && !isOpen;
    wasOpen = isOpen;
    showSettings(shell);
    warn(shell);
    if (viewChanged(shell.app.view)) {
      main.inert = shell.app.view === 'dos';
      if (shell.app.view !== 'dos' && !main.contains(document.activeElement)) takeFocus(canvas);
    }
    // Without the clock, which a screen reader would read out each second.
    const { deal, moves, score } = countersOf(shell);
    const counters = [deal, moves, score].filter(Boolean).join(', ');
    const text = `${counters}\n${inWords(shell, statusContent(shell).message ?? '')}`;
    if (statusChanged(text)) status.textContent = text;
    showItems(offer, offeredItems(shell));
    showItems(handy, handyItems(shell));
    if (hasOpened) opener = { focused: document.activeElement, position: shell.position };
    if (hasOpened || hasClosed) {
      for (const part of [offer, handy, bar, table.root]) part.inert = isOpen;
      controls.classList.toggle('with-panel', isOpen);
    }
    table.show(shell);
    panel.show(shell);
    // Once the cards have changed, the player goes on with them and not with the menu.
    if (hasClosed) {
      const before = opener?.position === shell.position ? opener.focused : null;
      takeFocus(before instanceof HTMLElement && before.matches('button, .cm-content') ? before : canvas);
    }
    // The language that they will be said in may be on its way.
    if (shell.host.isLoading()) return;
    // A new element each time, so that the same words said twice are heard twice.
    const words = unspoken.map((phrase) => spoken(phrase, language)).join(' ');
    if (words) speech.replaceChildren(element('p', {}, words));
    unspoken = [];
  }

  function announce(phrase: Phrase): void {
    unspoken.push(phrase);
  }

  function hush(): void {
    unspoken = [];
  }

  return { display, show, announce, hush };
}
