// A game as frames, for snapshots and animations.
import { InputError } from '../../input/error.ts';
import { type Frame, MOST_FRAMES } from '../../pc/frame.ts';
import { copySession, goTo, hasWon, type Session } from '../../session/play/session.ts';
import { say } from '../../words/phrase.ts';
import { cascade } from '../actions/animation.ts';
import { sessionOf } from '../model/read.ts';
import { freshPosition, type Shell } from '../model/state.ts';
import { drawShell } from './draw.ts';

/** A silent copy that shows only the table and its bars. */
function standIn(shell: Shell, session: Session, milliseconds: number): Shell {
  const { app, game } = shell;
  return {
    ...shell,
    host: { ...shell.host, isTouch: () => false, sound: () => undefined },
    app: { ...app, pointer: null, barFocus: null, isAltHeld: false },
    game: { sitting: { ...game.sitting, session, milliseconds }, advice: game.advice },
    position: freshPosition(),
  };
}

/** The screen at the deal and after each move made. No move keeps its time, so the clock runs evenly. */
export function framesOf(shell: Shell): Frame[] {
  const session = copySession(sessionOf(shell));
  const { position: last, history } = session;
  if (last >= MOST_FRAMES) throw new InputError(say('tooManyFrames'));
  const copy = standIn(shell, session, 0);
  return Array.from({ length: last + 1 }, (_, position) => {
    goTo(session, position);
    copy.game.sitting.milliseconds = (shell.game.sitting.milliseconds * position) / Math.max(1, last);
    return { screen: drawShell(copy), label: history[position - 1]?.text ?? 'deal' };
  });
}

/** The same, with the cascade after a win. */
export function filmOf(shell: Shell): Frame[] {
  const frames = framesOf(shell);
  if (!hasWon(sessionOf(shell))) return frames;
  const copy = standIn(shell, sessionOf(shell), shell.game.sitting.milliseconds);
  const flight = cascade(copy);
  const cup = frames[frames.length - 1];
  copy.position.animations = [flight];
  while (flight.advance())
    frames.push({ screen: drawShell(copy), label: 'won', milliseconds: flight.frameMilliseconds });
  return [...frames, cup];
}
