import { hasWon, isUntouched } from '../../session/play/session.ts';
import { sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { save } from './effects.ts';

const SECOND = 1000;
/** A longer gap between two readings means that the machine slept. */
const LONGEST_GAP = 60 * SECOND;

/** The clock runs from the player's first move to the win, while the page is in view. */
function isRunning(shell: Shell): boolean {
  const session = sessionOf(shell);
  return shell.app.clockRead !== null && !isUntouched(session) && !hasWon(session);
}

/** Adds the time since the last reading. Every input does this first. */
export function readClock(shell: Shell): void {
  const { app, host, game } = shell;
  if (app.clockRead === null) return;
  const now = host.now();
  const gap = now - app.clockRead;
  if (gap > 0 && gap <= LONGEST_GAP && isRunning(shell)) game.sitting.milliseconds += gap;
  app.clockRead = now;
}

export function setVisible(shell: Shell, isVisible: boolean): void {
  readClock(shell);
  if (isRunning(shell) && shell.game.hasPlayedHere) save(shell);
  shell.app.clockRead = isVisible ? shell.host.now() : null;
}

/** Does what is due: the clock, the next frame, the next move of a demonstration. */
export function tick(shell: Shell): void {
  readClock(shell);
  const now = shell.host.now();
  if (now < shell.app.due) return;
  const { animations } = shell.position;
  const [animation] = animations;
  if (!animation) {
    shell.game.demonstration?.step();
    return;
  }
  if (!animation.advance()) animations.shift();
  shell.app.due = now + animation.frameMilliseconds;
}

/** How many milliseconds the host may wait before the next `tick`, or null for ever. */
export function timeToNextTick(shell: Shell): number | null {
  const { app, game, position, host } = shell;
  if (app.clockRead === null) return null;
  if (position.animations.length > 0 || game.demonstration) return Math.max(0, app.due - host.now());
  return isRunning(shell) ? SECOND - (game.sitting.milliseconds % SECOND) : null;
}
