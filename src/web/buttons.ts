import { pressItem } from '../shell/index.ts';
import type { Item } from '../tui/widgets.ts';
import { element, setAttribute, setText } from './dom.ts';
import { isSecondPress } from './double-tap.ts';
import type { Update } from './update.ts';

export interface Button {
  readonly text: string;
  /** Null removes an attribute. */
  readonly attributes?: Record<string, string | null>;
  readonly onclick: () => void;
  readonly onfocus?: () => void;
}

export function itemButton(item: Item, update: Update): Button {
  const isSwitch = item.checked !== undefined;
  return {
    text: item.label,
    attributes: {
      role: isSwitch ? (item.isChoice ? 'radio' : 'checkbox') : null,
      'aria-checked': isSwitch ? String(item.checked) : null,
      class: item.isGreyed ? 'greyed' : null,
      'aria-disabled': item.isGreyed ? 'true' : null,
    },
    onclick: () => update((shell) => pressItem(shell, item, isSecondPress())),
  };
}

/** Makes `holder` hold these buttons. Those that it has are reused, so that the focus stays. */
export function showButtons(holder: HTMLElement, buttons: readonly Button[]): void {
  const present = [...holder.querySelectorAll('button')];
  buttons.forEach(({ text, attributes = {}, onclick, onfocus }, index) => {
    const button = present[index] ?? holder.appendChild(element('button', { type: 'button' }));
    setText(button, text);
    for (const [name, value] of Object.entries(attributes)) setAttribute(button, name, value);
    button.onclick = onclick;
    button.onfocus = onfocus ?? null;
  });
  for (const spare of present.slice(buttons.length)) {
    if (spare === document.activeElement)
      (buttons.length > 0 ? present[0] : document.getElementById('screen'))?.focus();
    spare.remove();
  }
}
