// The keys that games need and a phone's keyboard lacks.
import { releaseKey, strikeKey } from '../../basic/machine/keys.ts';
import { namedKey } from '../../pc/keyboard.ts';
import { element } from '../page/dom.ts';
import type { Send } from './workstation.ts';

/** In two rows of four. */
const CAPS = {
  Escape: 'Esc',
  ArrowUp: '↑',
  Space: '└─┘',
  Tab: 'Tab',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Enter: '◄┘',
};

export function touchKeys(send: Send): HTMLButtonElement[] {
  return Object.entries(CAPS).map(([name, cap]) => {
    const button = element('button', { type: 'button', 'aria-label': name }, cap);
    const key = namedKey(name);
    button.onpointerdown = () => key && send((machine) => strikeKey(machine, key), 'press');
    button.onpointerup = () => send(releaseKey, 'other');
    button.onpointercancel = button.onpointerup;
    // The phone's own keyboard stays as it is.
    button.onmousedown = (event) => event.preventDefault();
    return button;
  });
}
