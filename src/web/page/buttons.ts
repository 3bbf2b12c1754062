import { pressItem } from '../../shell/index.ts';
import type { Item } from '../../tui/widgets.ts';
import type { Update } from '../update.ts';
import { element, setAttribute } from './dom.ts';
import { takeFocus } from './guest.ts';

export interface Button {
  readonly text: string;
  /** Null removes an attribute. */
  readonly attributes?: Record<string, string | null>;
  readonly onclick: () => void;
  readonly onfocus?: () => void;
}

export function itemButton(item: Item, update: Update): Button {
  const isSwitch = item.checked !== undefined;
  const switchRole = item.isChoice ? 'radio' : 'checkbox';
  return {
    text: item.ownName ?? item.label,
    attributes: {
      role: isSwitch ? switchRole : null,
      'aria-checked': isSwitch ? String(item.checked) : null,
      class: item.isGreyed ? 'greyed' : null,
      'aria-disabled': item.isGreyed ? 'true' : null,
    },
    onclick: () => update((shell) => pressItem(shell, item)),
  };
}

/** What each element shows and does now. */
const shown = new WeakMap<HTMLButtonElement, Button>();

function newButton(): HTMLButtonElement {
  const made = element('button', { type: 'button' });
  made.onclick = () => shown.get(made)?.onclick();
  made.onfocus = () => shown.get(made)?.onfocus?.();
  return made;
}

/** Makes `holder` hold these buttons. Those that it has are reused, so that the focus stays. If the last goes, `heir` gets the focus. */
export function showButtons(holder: HTMLElement, buttons: readonly Button[], heir?: HTMLElement): void {
  const present = [...holder.querySelectorAll('button')];
  buttons.forEach((button, index) => {
    const { text, attributes = {} } = button;
    const target = present[index] ?? holder.appendChild(newButton());
    const before = shown.get(target);
    shown.set(target, button);
    if (text !== before?.text) target.textContent = text;
    for (const name in attributes) {
      if (attributes[name] !== before?.attributes?.[name]) setAttribute(target, name, attributes[name]);
    }
  });
  for (const spare of present.slice(buttons.length)) {
    if (spare === document.activeElement) {
      takeFocus(buttons.length > 0 ? present[0] : heir);
    }
    spare.remove();
  }
}
