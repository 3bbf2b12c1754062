import { readSource } from '../../basic/source.ts';
import { takesPositions } from '../../listing/solit-program.ts';
import { blame } from '../../listing/verify/blame.ts';
import { verify } from '../../listing/verify/lockstep.ts';
import { ourMachine } from '../../listing/verify/our-machine.ts';
import { planOf } from '../../listing/verify/plan.ts';
import type { SearchNews, SearchRequest } from './findings.ts';

function tell(news: SearchNews): void {
  postMessage(news);
}

/** Holds an edited listing to the port, and tells of each kind of difference as it is found. */
addEventListener('message', async ({ data: { text, twins } }: MessageEvent<SearchRequest>) => {
  const source = readSource(text);
  const listing = ourMachine(source);
  if (!listing) return;
  const { batches } = planOf({ every: Number(takesPositions(source)) });
  await verify(listing, batches, {
    onProgress: (done) => tell({ percent: Math.floor((100 * done) / batches.length) }),
    async onDifference(difference) {
      const { kind, test } = difference;
      tell({ finding: { kind, test, ...(await blame(listing, source, twins, difference)) } });
    },
  });
  tell({ percent: 100 });
});
