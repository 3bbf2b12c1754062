import { readSource } from '../../basic/source.ts';
import { takesPositions } from '../../listing/solit-program.ts';
import { blame } from '../../listing/verify/blame.ts';
import { type Difference, verify } from '../../listing/verify/lockstep.ts';
import { ourMachine } from '../../listing/verify/our-machine.ts';
import { planOf } from '../../listing/verify/plan.ts';
import { STEERED_CLICKS, steerOurs } from '../../listing/verify/steered.ts';
import type { SearchNews, SearchRequest } from './search.ts';

function tell(news: SearchNews): void {
  postMessage(news);
}

/** Holds an edited listing to the port, and tells of each kind of difference as it is found. */
addEventListener('message', async ({ data: { text, twins } }: MessageEvent<SearchRequest>) => {
  const source = readSource(text);
  const listing = ourMachine(source);
  if (!listing) return;
  const { batches } = planOf({ every: Number(takesPositions(source)) });
  let percent = 0;
  const showShare = (share: number): void => {
    if (Math.floor(100 * share) > percent) tell({ percent: Math.min(99, ++percent) });
  };
  const onDifference = async (difference: Difference): Promise<void> => {
    const { kind, test } = difference;
    tell({ finding: { kind, test, ...(await blame(listing, source, twins, difference)) } });
  };
  const onProgress = (done: number): void => showShare(done / batches.length / 2);
  const { differences } = await verify(listing, batches, { onProgress, onDifference });
  if (differences.length === 0) {
    const steered = await steerOurs(source, STEERED_CLICKS, (share) => showShare((1 + share) / 2));
    await verify(listing, steered.batches, { onDifference });
  }
  tell({ percent: 100 });
});
