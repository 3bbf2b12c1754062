import { closeButton } from '../shell/dialogs.ts';
import { interrupt } from '../shell/interrupt.ts';
import { runItem } from '../shell/panel-input.ts';
import { languageOf, type Shell } from '../shell/state.ts';
import type { Dialog, Item } from '../shell/widgets.ts';
import { type Language, written } from '../words/phrase.ts';
import { type Button, showButtons } from './buttons.ts';
import { element, setText } from './dom.ts';
import type { Update } from './update.ts';

export function itemButton(item: Item, language: Language, update: Update): Button {
  const isSwitch = item.checked !== undefined;
  return {
    text: written(item.label, language),
    attributes: {
      role: isSwitch ? (item.isChoice ? 'radio' : 'checkbox') : null,
      'aria-checked': isSwitch ? String(item.checked) : null,
    },
    onclick: () =>
      update((shell) => {
        interrupt(shell);
        runItem(shell, item);
      }),
  };
}

function proseOf({ text = [], table = [], field }: Dialog, language: Language): HTMLElement[] {
  const paragraphs = text.flatMap((value) => written(value, language).split('\n')).filter(Boolean);
  const rows = table.map((row, down) =>
    element('tr', {}, ...row.map((cell, across) => element(down > 0 && across > 0 ? 'td' : 'th', {}, cell))),
  );
  return [
    ...paragraphs.map((paragraph) => element('p', {}, paragraph.replace('\t', ' — '))),
    ...(rows.length > 0 ? [element('table', {}, ...rows)] : []),
    ...(field ? [element('p', { class: 'field' }, `${written(field.label, language)}: ${field.value}`)] : []),
  ];
}

/** The open menu or dialog as real elements: for screen readers, and on a touch screen for fingers. */
export function panelElements(update: Update): { root: HTMLElement; show(shell: Shell): void } {
  const title = element('h2', { id: 'panel-title' });
  const prose = element('div', { id: 'panel-prose', 'aria-live': 'polite' });
  const items = element('div');
  const labels = { 'aria-labelledby': title.id, 'aria-describedby': prose.id };
  const root = element(
    'div',
    { id: 'panel', role: 'dialog', 'aria-modal': 'true', ...labels },
    title,
    prose,
    items,
  );
  let shown: Shell['panel'] = null;
  let focus = 0;

  function show(shell: Shell): void {
    const open = shell.panel;
    const isNew = open !== shown;
    shown = open;
    root.hidden = !open;
    if (isNew) items.replaceChildren();
    if (!open) return;
    const language = languageOf(shell);
    const panel = open.build();
    setText(title, written(panel.title, language));
    const paragraphs = element('div', {}, ...(panel.kind === 'dialog' ? proseOf(panel, language) : []));
    if (!paragraphs.isEqualNode(prose.firstChild)) prose.replaceChildren(paragraphs);
    const own = panel.groups.flat();
    const groups = panel.kind === 'menu' ? [...panel.groups, [closeButton()]] : panel.groups;
    groups.forEach((group, index) => {
      const holder =
        items.querySelectorAll('div')[index] ?? items.appendChild(element('div', { class: panel.kind }));
      const buttons = group.map((item): Button => {
        const order = own.indexOf(item);
        const onfocus = (): unknown =>
          order < 0 || order === open.focus || update(() => Object.assign(open, { focus: order }));
        return { ...itemButton(item, language, update), onfocus };
      });
      showButtons(holder, buttons);
    });
    const hasMoved = isNew || focus !== open.focus || !root.contains(document.activeElement);
    focus = open.focus;
    if (hasMoved) items.querySelectorAll('button')[focus].focus({ preventScroll: isNew });
  }

  return { root, show };
}
