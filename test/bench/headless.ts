import { spawnSync } from 'node:child_process';
import { openGame } from '../../dist/node/index.js';
import { compileListing, readListing } from '../../legacy/build/compile.ts';
import { randomCase, wonCase } from '../../src/listing/cases.ts';
import { startMachine } from '../../src/listing/machine.ts';
import { median, milliseconds, report } from './figures.ts';

const program = await compileListing(readListing());
const cases = [wonCase(617, 25), randomCase(1, 25, 300), randomCase(2, 25, 300)];
const clickCount = cases.flatMap(({ clicks }) => clicks).length;
const rounds = { listing: [], port: [] };
for (let round = 0; round < 5; round++) {
  let [listing, port] = [0, 0];
  for (const { deal, clicks } of cases) {
    const machine = await startMachine(program, 25, () => deal);
    const start = performance.now();
    for (const cell of clicks) await machine.click(cell);
    listing += performance.now() - start;
    const game = openGame({ deal });
    // Reading a cell makes the port finish the whole screen.
    port += milliseconds(() => clicks.map(({ row, column }) => game.click(row, column).cell(1, 1)));
  }
  rounds.listing.push(listing / clickCount);
  rounds.port.push(port / clickCount);
}
const [listing, port] = [median(rounds.listing), median(rounds.port)];
const perClick = `${(1000 * port).toFixed(0)} µs against ${(1000 * listing).toFixed(0)} µs under qbjc`;
report(
  'click to text screen',
  `${(listing / port).toFixed(0)} times as fast, ${perClick}`,
  '20 times',
  listing / port >= 20,
);

const table = openGame({ game: 'freecell', deal: 617 });
const png = median(Array.from({ length: 50 }, () => milliseconds(() => table.png())));
report('PNG', `${png.toFixed(1)} ms`, 'under 15 ms', png < 15);

// An empty environment, because settings such as NODE_EXTRA_CA_CERTS slow both sides and flatter the ratio.
const starts = Array.from({ length: 40 }, () =>
  [
    ['-e', ''],
    ['dist/cli/solit.cjs', 'screen'],
  ].map((args) => milliseconds(() => spawnSync(process.execPath, args, { env: {} }))),
);
const [bare, screen] = [0, 1].map((side) => median(starts.map((pair) => pair[side])));
report(
  'solit screen',
  `${(screen / bare).toFixed(2)} times a bare node, ${screen.toFixed(0)} against ${bare.toFixed(0)} ms`,
  '2 times',
  screen <= 2 * bare,
);

const kept = [];
function costOf(count) {
  const moves = `${'13-8 '.repeat(24)}8-13 `.repeat(count / 25);
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const time = milliseconds(() => kept.push(openGame({ moves })));
  globalThis.gc();
  return { time, memory: process.memoryUsage().heapUsed - before };
}
const costs = Array.from({ length: 9 }, () => [costOf(10_000), costOf(100_000)]);
for (const [kind, unit, scale] of [
  ['time', 'ms', 1],
  ['memory', 'MB', 1e6],
]) {
  const [short, long] = [0, 1].map((side) => median(costs.map((pair) => pair[side][kind])) / scale);
  const figure = `${(long / short).toFixed(1)} times, ${long.toFixed(1)} against ${short.toFixed(1)} ${unit}`;
  report(`100,000 moves against 10,000, ${kind}`, figure, 'about 10 times', long / short < 15);
}
