// Gives the program its time in each frame, and shows where it has come to.
import { openPacer, SLICE_MILLISECONDS } from '../../dos/pacer.ts';
import type { Parts } from './parts.ts';
import { readAt, reveal } from './reading.ts';

/** A running program's variables are shown no more often than this. */
const DRAW_MILLISECONDS = 200;

export function draw(parts: Parts): void {
  const { shell, desk, folds } = parts;
  const { marks, current } = desk.progress;
  const news = desk.takeNews();
  document.body.classList.toggle('foreign', !desk.hasPort);
  document.body.classList.toggle('paired', desk.hasPort && !desk.isOurs);
  // While the game is out of sight, what it has to say is said here.
  const gameNote = folds.isShown('screens') && desk.hasPort ? undefined : shell.position.note;
  parts.status.show(desk, parts.note ?? gameNote);
  parts.runBar.show(desk);
  parts.code.mark(marks, current);
  if (news) reveal(parts, news);
  else readAt(parts, desk.line);
  parts.comparison.showVerdict(desk.isEdited);
}

/** Gives the work of one frame, which returns whether another must follow. */
export function frameWork(): (parts: Parts) => boolean {
  const pacer = openPacer();
  let drawnAt = 0;
  return (parts) => {
    if (parts.shell.app.view !== 'listing') return false;
    const { bench, pairing } = parts.desk;
    const wasBusy = bench.isBusy;
    const until = performance.now() + SLICE_MILLISECONDS;
    if (bench.debugger) parts.beeper.attach(bench.debugger.program.machine);
    pairing.lead(bench, parts.shell);
    bench.pump(pacer(), () => performance.now() < until);
    const news = pairing.news(bench);
    if (news) parts.update(news);
    parts.comparison.showScreen();
    if (!bench.isBusy || performance.now() - drawnAt > DRAW_MILLISECONDS) {
      drawnAt = performance.now();
      draw(parts);
    }
    return wasBusy;
  };
}
