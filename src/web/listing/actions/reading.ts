// The line that the reader is at.
import { rememberPlace } from '../programs/place.ts';
import type { Parts } from './parts.ts';

/** The watch shows the variables of the reader's routine, or of the one in which the program has paused. */
export function readAt({ shell, desk, files, watch }: Parts, line: number): void {
  const running = desk.bench.debugger;
  desk.line = line;
  if (shell.app.view === 'listing') rememberPlace({ id: files.document().id, line });
  if (!desk.bench.isCatchingUp) watch.show(running, running?.isPaused ? running.program.site.line : line);
}

export function reveal(parts: Parts, line: number): void {
  parts.code.reveal(line);
  readAt(parts, line);
}

/** For after a change of layout, when the panes have their new size. */
export function revealAgain({ code, desk }: Parts): void {
  requestAnimationFrame(() => code.reveal(desk.line));
}

/** Goes there once the listing has followed the game. */
export function showLine({ desk, wake }: Parts, line: number): void {
  desk.wantedLine = line;
  wake();
}

export function goTo(parts: Parts, line: number): void {
  parts.folds.show('basic');
  parts.code.editor.moveTo(line);
  parts.code.reveal(line, 0);
  readAt(parts, line);
}
