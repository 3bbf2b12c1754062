import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { wonCase } from '../../src/listing/verify/games.ts';
import { launch } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';
import { check, checkGrowth, median, percentile, report } from './figures.ts';

const site = await serveSite();
const browser = await launch();

async function open(serviceWorkers = 'block', hasTimers = true) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 960 },
    reducedMotion: 'reduce',
    serviceWorkers,
  });
  await page.addInitScript('window.__name = (value) => value'); // tsx wraps the functions that are sent to the page
  // The page listens in the capture phase, so the clock must be there before it.
  await page.addInitScript(`for (const type of ['pointermove', 'pointerdown', 'pointerup']) {
    addEventListener(type, () => { window.start = performance.now(); }, true);
  }`);
  if (!hasTimers) await page.addInitScript('window.setTimeout = () => 0');
  await page.goto(`${site.url}#deal=617`, { waitUntil: 'networkidle' });
  return page;
}

const kilobytes = () =>
  [...new Set(site.requests)].reduce(
    (sum, name) => sum + gzipSync(readFileSync(`dist/web/${name}`)).length,
    0,
  ) / 1000;
// A timer fetches the sound after the first table, and on a slow machine before the network is idle.
await (await open('block', false)).close();
site.requests.push('icon-192.png', 'manifest.webmanifest');
const firstLoad = kilobytes();
const page = await open();
const installing = await open('allow');
await installing.waitForFunction(() => navigator.serviceWorker.controller);
await installing.close();
report(
  'first load',
  `${firstLoad.toFixed(1)} kB gzipped; ${kilobytes().toFixed(1)} kB once the offline copy is complete`,
);

async function firstTable(address) {
  const visit = await browser.newPage({ serviceWorkers: 'block' });
  await visit.addInitScript(`
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      window.paintedAt ??= performance.now();
      drawImage.apply(this, args);
    };`);
  await visit.goto(`${address}#deal=617`);
  const time = await (await visit.waitForFunction('window.paintedAt')).jsonValue();
  await visit.close();
  return time;
}
const visits = [];
for (let round = 0; round < 15; round++) {
  visits.push([await firstTable(site.url), await firstTable(pathToFileURL('dist/solit.html'))]);
}
const [hosted, alone] = [0, 1].map((side) => median(visits.map((times) => times[side])));
report(
  'first table',
  `hosted ${hosted.toFixed(0)} ms, the one file ${alone.toFixed(0)} ms: ${(alone / hosted).toFixed(2)} times`,
);

// Real clicks, timed from the first listener of each event to the last. The canvas must be painted by then.
await page.evaluate(() => {
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  const seen = Object.assign(window, { clicks: [], paintedRows: [], latePaints: 0, start: null });
  prototype.drawImage = function (...args) {
    const row = (25 * args[6]) / this.canvas.height + 1;
    seen.paintedRows.push(row);
    if (seen.start === null && row < 25) seen.latePaints += 1;
    drawImage.apply(this, args);
  };
  for (const type of ['pointermove', 'pointerdown', 'pointerup']) {
    addEventListener(type, () => {
      const time = performance.now() - seen.start;
      if (type === 'pointerdown') seen.clicks.push(time);
      if (type === 'pointerup') seen.clicks.push(seen.clicks.pop() + time);
      seen.start = null;
    });
  }
});
for (const { row, column } of wonCase(617, 25).clicks.slice(0, -5)) {
  await page.mouse.click((column - 0.5) * 16, (row - 0.5) * 38.4);
}
const { clicks, latePaints } = await page.evaluate(() => ({
  clicks: window.clicks,
  latePaints: window.latePaints,
}));
const script = `median ${median(clicks).toFixed(1)} ms, 95% within ${percentile(clicks, 0.95).toFixed(1)} ms, of ${clicks.length} clicks`;
report('script for a click', script);
check('paints after the click’s own event', latePaints, latePaints === 0);

await page.evaluate(() => window.paintedRows.splice(0));
await page.waitForTimeout(3000);
const rows = await page.evaluate(() => window.paintedRows);
check(
  '3 s at rest',
  `${rows.length} paints, on row ${[...new Set(rows)]}`,
  rows.every((row) => row === 25),
);

const long = await open();
const debug = await long.context().newCDPSession(long);
async function afterMoves(count) {
  await long.evaluate(async (count) => {
    for (let move = 0; move < count; move++) {
      dispatchEvent(new KeyboardEvent('keydown', { key: '0' }));
      if (move % 20 === 0) await new Promise(requestAnimationFrame);
    }
  }, count);
  await debug.send('HeapProfiler.collectGarbage');
  return { ...(await debug.send('Runtime.getHeapUsage')), ...(await debug.send('Memory.getDOMCounters')) };
}
const before = await afterMoves(1000);
const early = await afterMoves(1000);
const after = await afterMoves(9000);
const [little, much] = [early, after].map(({ usedSize }) => Math.max(1, (usedSize - before.usedSize) / 1000));
checkGrowth('heap after 10,000 moves against 1,000', Math.max(little, 50), much, 'kB');
const perMove = (after.usedSize - before.usedSize) / 10_000;
const growth = `${perMove.toFixed(0)} bytes a move, ${after.nodes - before.nodes} more nodes`;
check('memory over 10,000 moves', growth, after.nodes <= before.nodes + 10);

await browser.close();
site.close();
