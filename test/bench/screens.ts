import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  assertScreen,
  assertScreens,
  InputError,
  openGame,
  readScreen,
  runBasic,
} from '../../dist/node/index.js';
import { readPasted } from '../../src/session/text/pasted.ts';
import { header, pixels, png } from '../support/pictures.ts';
import { checkGrowth, median, milliseconds, report } from './figures.ts';

const folder = mkdtempSync(join(tmpdir(), 'solit-bench-'));
const medianOf = (count, action) => median(Array.from({ length: count }, () => milliseconds(action)));

const game = openGame({ game: 'freecell', deal: 617 });
writeFileSync(join(folder, 'a.screen'), game.snapshot());
const check = medianOf(500, () => assertScreen(game, join(folder, 'a.screen')));
report('a snapshot check', `${check.toFixed(2)} ms`);

const program = runBasic('PALETTE 7, 20: PRINT "Own colours"');
writeFileSync(join(folder, 'b.screen'), program.snapshot());
const ofProgram = medianOf(500, () => assertScreen(program, join(folder, 'b.screen')));
report('the same for a program with its own palette', `${ofProgram.toFixed(2)} ms`);

const castOf = (lines) =>
  [
    '{"version": 2, "width": 80, "height": 25}',
    ...new Array(lines).fill('[0, "o", "\\u001b[31mA line\\r\\n"]'),
  ].join('\n');
const [shortCast, longCast] = [2500, 25_000].map(castOf).map((cast) => medianOf(5, () => readScreen(cast)));
checkGrowth('a cast of 25,000 lines against 2,500', shortCast, longCast, 'ms');

const won = openGame({ deal: 617 });
won.play(won.solve().moves);
const whole = medianOf(15, () => assertScreens(won.frames(), join(folder, 'a.screens')));
const sizes = `${statSync(join(folder, 'a.screens')).size} bytes for ${won.frames().length} frames`;
report('a check of a whole game', `${whole.toFixed(0)} ms, ${sizes}`);

for (const name of ['dosbox-default', 'dosbox-vgaonly']) {
  const picture = readFileSync(`test/reference/screens/${name}.png`);
  const time = medianOf(20, () => readScreen(picture).text());
  report(`reading ${name}.png`, `${time.toFixed(0)} ms`);
}

const DAMAGED = {
  'a second header of 12,000×12,000': png(header(720, 400), header(12_000, 12_000), pixels(17e6)),
  'an interlaced 8×8 that inflates to 600 MB': png(header(8, 8, 1), pixels(6e8)),
};
for (const [name, bytes] of Object.entries(DAMAGED)) {
  writeFileSync(join(folder, 'a.png'), bytes);
  const code = `try { require('./dist/cjs/index.cjs').readScreen(require('fs').readFileSync(process.argv[1])) }
    catch { console.log(performance.now(), process.resourceUsage().maxRSS / 1024) }`;
  const [time, megabytes] = String(spawnSync(process.execPath, ['-e', code, join(folder, 'a.png')]).stdout)
    .split(' ')
    .map(Number);
  report(`refusing ${name}`, `${time.toFixed(0)} ms and ${megabytes.toFixed(0)} MB for the process`);
}
rmSync(folder, { recursive: true });

const READERS = {
  moves: (moves) => openGame({ moves }),
  'FreeCell moves': (moves) => openGame({ game: 'freecell', moves }),
  record: (text) => openGame({ record: `SOLIT record 1\n${text}` }),
  chat: (text) => openGame({ record: `${text}SOLIT record 1${'\nx'.repeat(20_000)}` }),
  board: (board) => openGame({ game: 'freecell', board }),
  paste: readPasted,
  link: (text) => readPasted(`#moves=${text}`),
  screen: readScreen,
  BASIC: (text) => runBasic(text, { seconds: 1 }),
};
function timeToRead(read, piece, bytes) {
  const text = `x${piece.repeat(bytes / Buffer.byteLength(piece))}x`;
  return milliseconds(() => {
    try {
      read(text);
    } catch (error) {
      if (error.name !== InputError.name) throw error;
    }
  });
}

const times = Object.entries(READERS).flatMap(([name, read]) =>
  ['\r', '\n', '- ', '\u0301', ' ', '> ', 'AH ', '(', '\x1b[', '%'].map((piece) => ({
    name: `${name}, ${JSON.stringify(piece)}`,
    short: timeToRead(read, piece, 90_000),
    long: timeToRead(read, piece, 900_000),
  })),
);
// A reader that is worse than linear would be the slowest by far.
const [slowest] = times.sort((one, other) => other.long - one.long);
const title = `the slowest of ${times.length} awkward texts (${slowest.name}), 900 kB against 90`;
checkGrowth(title, slowest.short, slowest.long, 'ms');
