import { spawnSync } from 'node:child_process';
import { openGame } from '../../dist/node/index.js';
import { readListing } from '../../legacy/build/listing-file.ts';
import { underQbjc } from '../../legacy/verify/qbjc-machine.ts';
import { ATTEMPTS } from '../../src/session/storage/attempts.ts';
import { foldOldAttempts, loadStatistics } from '../../src/session/storage/statistics.ts';
import { openVault } from '../../src/session/storage/vault.ts';
import { timeOfClick } from './clicks.ts';
import { check, checkGrowth, median, milliseconds, report } from './figures.ts';

const listing = await timeOfClick(await underQbjc(readListing()));
const port = await timeOfClick({
  start([{ deal }]) {
    const game = openGame({ deal });
    // Reading a cell makes the port finish the whole screen.
    return { click: ({ row, column }) => game.click(row, column).cell(1, 1) };
  },
});
const perClick = `${(1000 * port).toFixed(0)} µs against ${(1000 * listing).toFixed(0)} µs under qbjc`;
report('click to text screen', `${(listing / port).toFixed(0)} times as fast, ${perClick}`);

const table = openGame({ game: 'freecell', deal: 617 });
const png = median(Array.from({ length: 50 }, () => milliseconds(() => table.png())));
report('PNG', `${png.toFixed(1)} ms`);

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
  checkGrowth(`100,000 moves against 10,000, ${kind}`, short, long, unit);
}

const entries = new Map();
const vault = openVault(
  {
    keys: () => [...entries.keys()],
    get: (key) => entries.get(key) ?? null,
    set: (key, value) => entries.set(key, value),
    remove: (key) => entries.delete(key),
  },
  () => 'bench',
);
const ATTEMPT = {
  variant: 'klondike',
  draw: 1,
  scoring: 'none',
  timed: false,
  result: 'won',
  seconds: 99,
  moves: 99,
  score: null,
  origin: null,
};
for (let started = 1; started <= 20_000; started++) {
  vault.write(ATTEMPTS, `a${started}`, { ...ATTEMPT, started });
}
foldOldAttempts(vault, () => 'bench');
const shown = median(Array.from({ length: 9 }, () => milliseconds(() => loadStatistics(vault))));
check(
  'statistics of 20,000 games',
  `${shown.toFixed(1)} ms, from ${entries.size} entries`,
  loadStatistics(vault)[0].played === 20_000,
);
