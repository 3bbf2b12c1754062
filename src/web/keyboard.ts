import { pressKey } from '../shell/keys.ts';
import type { Update } from './update.ts';

/** Only these do something sensible when held down. */
const REPEATING = /^(Arrow|Tab|Shift\+Tab|Backspace|Ctrl\+|[ur0 ]$)/;

/** The shell's name for a key, or null for a chord that is the browser's. */
function nameOf(event: KeyboardEvent): string | null {
  const { key, shiftKey } = event;
  const plain = key.length === 1 ? key.toLowerCase() : key;
  // Windows reports AltGr as Ctrl+Alt, but it is typing.
  if (event.getModifierState('AltGraph')) return key.length === 1 ? plain : null;
  if (event.altKey || event.isComposing || ['Shift', 'Control', 'Meta'].includes(key)) return null;
  const command = event.ctrlKey || event.metaKey ? 'Ctrl+' : '';
  return command + (shiftKey && (command || key.length > 1) ? 'Shift+' : '') + plain;
}

export function listenToKeys(update: Update): void {
  addEventListener('keydown', (event) => {
    const key = nameOf(event);
    const target = event.target instanceof Element ? event.target : null;
    if (key === null || (event.repeat && !REPEATING.test(key))) return;
    // A focused button is pressed by the browser, and the Listing view keeps all but letters and digits.
    if (target?.matches('button') && (key === 'Enter' || key === ' ')) return;
    if (
      event.composedPath().some((node) => node instanceof Element && node.matches('.listing')) &&
      (!/^\w$/.test(key) || target?.matches('select'))
    )
      return;
    update((shell) => pressKey(shell, key) && event.preventDefault());
  });
}
