// Run, Stop and the steps.
import type { StepKind } from '../../../listing/debug/bench.ts';
import { goalOf } from '../../../listing/debug/goal.ts';
import { mendLookAlikes } from '../../../listing/look-alikes.ts';
import { hasOtherRows, screenRowsOf } from '../../../listing/solit-program.ts';
import { benchRun } from '../bench-run.ts';
import { ORIGINAL } from '../programs/shelf.ts';
import { draw } from './drawing.ts';
import type { Parts } from './parts.ts';

/** To edit CONST SCREENROWS is to ask for the other table, for this visit. */
function followScreenRows(parts: Parts): void {
  const lines = screenRowsOf(parts.desk.source);
  if (lines === parts.screenRows) return;
  parts.screenRows = lines;
  parts.update(({ app }) => {
    app.askedLook = { ...app.askedLook, lines };
  });
}

/** Starts the editor's text from its beginning. */
export function load(parts: Parts): void {
  const { desk, code } = parts;
  const { text } = desk.source;
  followScreenRows(parts);
  parts.note = undefined;
  parts.beeper.silence();
  desk.load(goalOf(parts.shell));
  code.pair(desk.isOurs);
  code.editor.compareWith(desk.isOurs ? ORIGINAL.text : null);
  const isEdit = desk.bench.debugger?.isSolit && text !== ORIGINAL.text && !hasOtherRows(desk.source);
  parts.comparison.search(isEdit ? text : null);
  draw(parts);
  parts.wake();
}

/** Another program than ours may ask for keys, which must neither edit it nor play the game. */
export function giveKeyboard({ desk, folds, comparison }: Parts): void {
  if (!desk.bench.debugger || desk.isOurs || desk.source.text.trim() === '') return;
  folds.show('screens');
  comparison.focus();
}

export function programHasKeys({ desk: { bench }, comparison }: Parts): boolean {
  return comparison.hasFocus() && bench.isBusy && !bench.follower && !bench.debugger?.isStepping;
}

export function run(parts: Parts): void {
  if (parts.desk.canResume) parts.desk.bench.debugger?.resume();
  else load(parts);
  giveKeyboard(parts);
  parts.wake();
}

export function stop({ desk, beeper, wake }: Parts): void {
  desk.bench.stop();
  beeper.silence();
  wake();
}

export function step(parts: Parts, kind: StepKind): void {
  const { desk } = parts;
  if (desk.isEdited) load(parts);
  desk.step(kind);
  // A statement that is not over yet may be waiting for keys.
  if (desk.bench.isBusy) giveKeyboard(parts);
  parts.wake();
}

export function toggleBreakpoint({ desk, wake }: Parts, line: number): void {
  desk.toggleBreakpoint(line);
  wake();
}

export function mend(parts: Parts): void {
  const { editor } = parts.code;
  editor.replace(mendLookAlikes(editor.text()));
  // The editor reports the edit in a microtask too.
  queueMicrotask(() => run(parts));
}

export function playAlone(parts: Parts): void {
  const { bench, isEdited } = parts.desk;
  if (isEdited || bench.debugger?.program.isOver) load(parts);
  const running = bench.debugger;
  if (!running) return;
  running.resume();
  const onReturn = (): void => (bench.isBusy ? parts.comparison.focus() : parts.code.editor.view.focus());
  parts.update(() => parts.openDos(benchRun(bench, running, onReturn)));
}
