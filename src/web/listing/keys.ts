import type { Shell } from '../../shell/index.ts';

/** The function keys press their buttons from anywhere, and Esc on a button of the view closes it. */
export function listenToBenchKeys(
  shell: Shell,
  view: HTMLElement,
  keyed: ReadonlyMap<string, HTMLButtonElement>,
  close: () => void,
): void {
  function onKey(event: KeyboardEvent): void {
    const { key, target, ctrlKey, altKey, metaKey } = event;
    if (!view.isConnected || view.inert || shell.game.panel || ctrlKey || altKey || metaKey) return;
    const closes = key === 'Escape' && target instanceof HTMLButtonElement && target.closest('.workbench');
    if (!closes && !keyed.has(key)) return;
    event.preventDefault();
    if (closes) close();
    else keyed.get(key)?.click();
  }
  addEventListener('keydown', onKey, true);
}
