import { say } from '../words/phrase.ts';
import { readClock } from './clock.ts';
import { type Shell, tell } from './state.ts';

/** Begins every press and key: what moves on the screen ends at once. */
export function interrupt(shell: Shell): 'demonstration' | 'show' | null {
  readClock(shell);
  const wasShow = shell.animations.some((animation) => animation.takesClick);
  shell.animations = [];
  if (!shell.demonstration) return wasShow ? 'show' : null;
  shell.demonstration = null;
  shell.host.stopSolving();
  tell(shell, say('stopped'));
  return 'demonstration';
}
