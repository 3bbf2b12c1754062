import { availableParallelism } from 'node:os';

/** Maps with a few at work at once. DOSBox keeps real time, so it leaves a core idle half the while. */
export async function mapTogether(items, work) {
  const results = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [at, item] of queue) results[at] = await work(item);
  };
  await Promise.all(Array.from({ length: 2 * availableParallelism() }, worker));
  return results;
}
