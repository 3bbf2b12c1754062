import { dealName } from '../shell/deals.ts';
import { barItems } from '../shell/menus.ts';
import { languageOf, type Shell } from '../shell/state.ts';
import { handyItems, statusContent } from '../shell/status-line.ts';
import { type Phrase, say, spoken, written } from '../words/phrase.ts';
import { showButtons } from './buttons.ts';
import { type Display, openDisplay } from './display.ts';
import { element, setAttribute, setText } from './dom.ts';
import { itemButton, panelElements } from './panel-elements.ts';
import { tableElements } from './table-elements.ts';
import type { Update } from './update.ts';

export interface Page {
  readonly display: Display;
  announce(phrase: Phrase): void;
  /** Brings all but the canvas up to date. */
  show(shell: Shell): void;
}

/** The canvas, and around it the same game as real elements. */
export function openPage(update: Update): Page {
  const monitor = element('div', { class: 'monitor' });
  const status = element('p', { id: 'status' });
  const handy = element('div', { id: 'handy' });
  const bar = element('nav', { id: 'bar' });
  const speech = element('div', { id: 'speech', class: 'unseen', 'aria-live': 'polite' });
  const table = tableElements(update);
  const panel = panelElements(update);
  const controls = element('div', { id: 'controls' }, status, handy, bar, panel.root);
  document.querySelector('main')?.append(monitor, controls, table.root, speech);
  const display = openDisplay(monitor, 25);
  const { canvas } = display;
  Object.assign(canvas, { id: 'screen', role: 'img', tabIndex: -1 });
  const followFocus = (target: EventTarget | null): void => {
    const slot = [...bar.children].findIndex(
      (button) => button === target && button.matches(':focus-visible'),
    );
    // The focus also moves in the middle of an update.
    queueMicrotask(() => update((shell) => Object.assign(shell, { barFocus: slot < 0 ? null : slot })));
  };
  bar.addEventListener('focusin', ({ target }) => followFocus(target));
  bar.addEventListener('focusout', () => followFocus(null));
  let unspoken: Phrase[] = [];
  let shownPanel: Shell['panel'] = null;
  let focusBeforePanel: Element | null = null;

  function show(shell: Shell): void {
    const language = languageOf(shell);
    const { game, position } = shell.sitting.session;
    const isOpen = shell.panel !== null;
    const wasOpen = bar.inert;
    setAttribute(document.documentElement, 'lang', language);
    setAttribute(canvas, 'aria-label', written(say('picture'), language));
    setAttribute(bar, 'aria-label', written(say('menus'), language));
    const counters = `${written(dealName(game.setup), language)}, ${written(say('moves', position), language)}`;
    setText(status, `${counters}\n${written(statusContent(shell).message ?? '', language)}`);
    const { undo, hint, deal } = handyItems(shell);
    for (const [holder, items] of [
      [handy, [undo, hint, deal]],
      [bar, barItems(shell)],
    ] as const) {
      showButtons(
        holder,
        items.map((item) => itemButton(item, language, update)),
      );
    }
    if (isOpen && !wasOpen) focusBeforePanel = document.activeElement;
    if (isOpen !== wasOpen) for (const part of [handy, bar, table.root]) part.inert = isOpen;
    table.show(shell);
    panel.show(shell);
    if (shell.panel !== shownPanel) controls.scrollTop = 0;
    shownPanel = shell.panel;
    if (wasOpen && !isOpen)
      (focusBeforePanel instanceof HTMLButtonElement ? focusBeforePanel : canvas).focus();
    // A new element each time, so that the same words said twice are heard twice.
    const words = unspoken.map((phrase) => spoken(phrase, language)).join(' ');
    if (words) speech.replaceChildren(element('p', {}, words));
    unspoken = [];
  }

  function announce(phrase: Phrase): void {
    // A link replaces the game that the page started with before anyone has seen it.
    unspoken = phrase.key === 'dealt' ? [phrase] : [...unspoken, phrase];
  }

  return { display, show, announce };
}
