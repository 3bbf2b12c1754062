import { readSource } from '../../basic/source.ts';
import { standardCases } from '../../listing/verify/cases.ts';
import { verify } from '../../listing/verify/lockstep.ts';
import { ourMachine } from '../../listing/verify/our-machine.ts';

/** Answers an edited listing with a short game in which it differs from the port, or with null. */
addEventListener('message', async ({ data }: MessageEvent<string>) => {
  const listing = ourMachine(readSource(data));
  postMessage(listing && ((await verify(listing, standardCases(8))).failure?.test ?? null));
});
