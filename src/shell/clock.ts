import { isWon } from '../table/game.ts';
import { type Shell, save } from './state.ts';

const SECOND = 1000;
/** A longer gap between two readings means that the machine slept. */
const LONGEST_GAP = 60 * SECOND;

export function clockText(seconds: number): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ''}${two(Math.floor(seconds / 60) % 60)}:${two(seconds % 60)}`;
}

export function secondsPlayed({ sitting }: Shell): number {
  return Math.floor(sitting.milliseconds / SECOND);
}

/** The clock runs from the first move to the win, while the page is in view. */
function isRunning({ sitting, clockRead }: Shell): boolean {
  const { game, table, history } = sitting.session;
  return clockRead !== null && history.length > 0 && !isWon(game, table);
}

/** Adds the time since the last reading. Every input does this first. */
export function readClock(shell: Shell): void {
  if (shell.clockRead === null) return;
  const now = shell.host.now();
  const gap = now - shell.clockRead;
  if (gap > 0 && gap <= LONGEST_GAP && isRunning(shell)) shell.sitting.milliseconds += gap;
  shell.clockRead = now;
}

export function setVisible(shell: Shell, isVisible: boolean): void {
  readClock(shell);
  if (isRunning(shell)) save(shell);
  shell.clockRead = isVisible ? shell.host.now() : null;
}

/** Does what is due: the clock, the next frame, the next move of a demonstration. */
export function tick(shell: Shell): void {
  const shown = secondsPlayed(shell);
  readClock(shell);
  if (secondsPlayed(shell) !== shown) save(shell);
  const now = shell.host.now();
  if (now < shell.due) return;
  const [animation] = shell.animations;
  if (!animation) {
    shell.demonstration?.();
    return;
  }
  if (!animation.advance()) shell.animations.shift();
  shell.due = now + animation.frameMilliseconds;
}

/** How many milliseconds the host may wait before the next `tick`, or null for ever. */
export function pause(shell: Shell): number | null {
  if (shell.clockRead === null) return null;
  if (shell.animations.length > 0 || shell.demonstration) return Math.max(0, shell.due - shell.host.now());
  return isRunning(shell) ? SECOND - (shell.sitting.milliseconds % SECOND) : null;
}
