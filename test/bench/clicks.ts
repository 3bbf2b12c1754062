import { randomCase, wonCase } from '../../src/listing/verify/games.ts';
import { median } from './figures.ts';

const CASES = [wonCase(617, 25), randomCase(1, 25, 300), randomCase(2, 25, 300)];

/** The milliseconds that a listing takes for a click, as the median of five rounds. */
export async function timeOfClick(listing) {
  const rounds = [];
  for (let round = 0; round < 5; round++) {
    let time = 0;
    for (const game of CASES) {
      const running = await listing.start([game]);
      const start = performance.now();
      for (const cell of game.clicks) await running.click(cell);
      time += performance.now() - start;
    }
    rounds.push(time / CASES.flatMap(({ clicks }) => clicks).length);
  }
  return median(rounds);
}
