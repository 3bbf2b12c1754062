import { program } from 'virtual:listing';
import { follower, type Goal } from '../../listing/follower.ts';
import type { Step } from '../../listing/trace.ts';
import { type Phrase, say } from '../../words/phrase.ts';

/** The listing gives way to the page at least this often. */
const SLICE_MILLISECONDS = 12;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Runs the listing towards the latest goal, in slices. A goal that is overtaken gets no answer. */
export function runner(
  onProgress: (note: Phrase) => void,
  onDone: (steps: Step[]) => void,
): (goal: Goal | null) => void {
  let follow = follower(program);
  let latest: Goal | null = null;
  let queue = Promise.resolve();

  async function pursue(goal: Goal): Promise<void> {
    // The game's own frame is painted first.
    await nextTask();
    if (goal !== latest) return;
    let sliceStart = performance.now();
    const steps = await follow(goal, async (position) => {
      if (performance.now() - sliceStart < SLICE_MILLISECONDS) return true;
      onProgress(say('catchingUp', position, goal.moves.length));
      await nextTask();
      sliceStart = performance.now();
      // A later goal on the same line of play can go on from this one.
      return latest?.setup.deal === goal.setup.deal && latest.moves.length >= goal.moves.length;
    });
    if (steps && goal === latest) onDone(steps);
  }

  return (goal) => {
    latest = goal;
    if (!goal) return;
    queue = queue
      .then(() => pursue(goal))
      .catch((error: unknown) => {
        follow = follower(program);
        onProgress(say('listingFailed', String(error)));
      });
  };
}
