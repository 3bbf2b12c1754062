import type { Shell } from '../../shell/index.ts';
import { isBreak } from '../dos/workstation.ts';

interface BenchKeys {
  /** The button that each function key presses. */
  readonly keyed: ReadonlyMap<string, HTMLButtonElement>;
  /** A running program that has the keyboard gets the function keys too. */
  programHasKeys(): boolean;
  stop(): void;
  close(): void;
}

/** The function keys press their buttons from anywhere, and Esc on a button of the view closes it. */
export function listenToBenchKeys(shell: Shell, { keyed, programHasKeys, stop, close }: BenchKeys): void {
  function onKey(event: KeyboardEvent): void {
    const { key, target, ctrlKey, altKey, metaKey } = event;
    if (shell.app.view !== 'listing' || shell.game.panel) return;
    if (target instanceof Element && target.closest('dialog')) return;
    if (isBreak(event)) stop();
    if (ctrlKey || altKey || metaKey || programHasKeys()) return;
    const closes = key === 'Escape' && target instanceof HTMLButtonElement && target.closest('.workbench');
    if (!closes && !keyed.has(key)) return;
    event.preventDefault();
    if (closes) close();
    else keyed.get(key)?.click();
  }

  addEventListener('keydown', onKey, true);
}
