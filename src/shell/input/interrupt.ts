import { readClock } from '../actions/clock.ts';
import { stopShowing } from '../actions/effects.ts';
import { catchUp } from '../actions/keeping.ts';
import type { Shell } from '../model/state.ts';

/**
 * Begins every press and key: what moves on the screen ends at once.
 * `spent`: the input has done its work. `show`: it was not aimed at the cards that are there now.
 */
export function interrupt(shell: Shell): 'spent' | 'show' | null {
  const { game, position, host } = shell;
  readClock(shell);
  if (catchUp(shell) || host.now() < (game.panel?.deafUntil ?? 0)) return 'spent';
  const wasShow = position.animations.some((animation) => animation.takesClick);
  position.animations = [];
  if (!game.demonstration) return wasShow ? 'show' : null;
  stopShowing(shell);
  return 'spent';
}
