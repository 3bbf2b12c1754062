import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { PLAIN_ENV, run, SOLIT, scratchFolder, solit, startServer } from '../support/commands.ts';
import { FREECELL_SOLUTIONS, fixture, NEARLY_STUCK, reference } from '../support/tables.ts';

const CHART = resolve('test/reference/vga-chart');

describe('screen', () => {
  test.each([
    ['a translation', { language: 'ru' }, 'Игра'],
    ['a menu', { clicks: '1,3' }, 'Deal by number'],
    ['the solver', { deal: 617, moves: '13-8', clicks: '25,24' }, '»'],
    ['a posted solution', { game: 'freecell', moves: 'Move a card from stack 2 to freecell 0' }, 'Moves 1'],
  ])('a screen that needs %s is the library’s', (_, options, sign) => {
    const { out } = solit([
      'screen',
      ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
    ]);
    expect(out).toContain(sign);
    expect(out).toBe(openGame(options).text());
  });

  test('the built command can be run as it is', () => {
    expect(run(SOLIT, ['screen']).out).toBe(openGame().text());
  });

  test('each format is what the library gives, in any locale and time zone', () => {
    const game = openGame({ deal: 617, moves: '13-8', clicks: '2,13' });
    const env = { ...PLAIN_ENV, LC_ALL: 'es_ES.UTF-8', TZ: 'Asia/Tokyo' };
    const output = (format) =>
      solit(['screen', '--deal', '617', '--moves', '13-8', '--clicks', '2,13', '--format', format], { env })
        .bytes;
    const formats = {
      text: game.text(),
      ansi: game.ansi(),
      bin: game.bytes(),
      png: game.png(),
      screen: game.snapshot(),
    };
    for (const [format, content] of Object.entries(formats)) {
      expect(output(format).equals(Buffer.from(content)), format).toBe(true);
    }
    const json = JSON.parse(output('json'));
    expect(Object.keys(json)).toEqual(['game', 'deal', 'status', 'stacks', 'ptrs', 'source', 'moves']);
    expect(json).toMatchObject({
      game: 'klondike',
      deal: 617,
      status: 'playing',
      source: { stack: 1, index: 1 },
      moves: '13-8',
    });
    expect([json.stacks[1], json.ptrs]).toEqual([
      [-36, 32],
      [1, 2, 3, 4, 5, 6, 7, 1, 0, 0, 0, 0, 23],
    ]);
  });

  test('43 lines have the book’s rows and 8×8 cells', () => {
    expect(solit(['screen', '--lines', '43']).out.split('\n')[31].slice(71, 78)).toBe('┌─────┐');
    expect(PNG.sync.read(solit(['screen', '--lines=43', '--format', 'png']).bytes)).toMatchObject({
      width: 640,
      height: 344,
    });
  });

  test.each([
    ['--moves', '7a 7b 7c b7', '\ufeff7A\t7B\r\n\r\n 7C\u00a0B7\r\n'],
    ['--clicks', '14,8 3,5', '\ufeff14, 8\r\n3 ,5\r\n'],
  ])('%s read the same from a messy file', (option, clean, messy) => {
    const game = ['screen', '--game', 'FreeCell', '--deal', '617'];
    const wanted = solit([...game, option, clean]).out;
    expect(wanted).not.toBe(solit(game).out);
    for (const input of [Buffer.from(messy), Buffer.from(messy.replace(/^\ufeff?/, '\ufeff'), 'utf16le')]) {
      expect(solit([...game, `${option}-file`, '-'], { input }).out).toBe(wanted);
    }
  });

  test('it plays a record and a board', () => {
    expect(solit(['screen', '--record', '-'], { input: fixture('record-1.txt') }).out).toContain('Moves 60');
    const { board, moves } = FREECELL_SOLUTIONS[0];
    const args = ['screen', '--game', 'freecell', '--supermoves', '--board', '-', '--moves', moves];
    expect(solit(args, { input: board }).out).toContain('You have won!');
  });
});

test.each([
  [
    ['screen', '--moves', '13-8 1-9'],
    'Move 2, "1-9", is refused: An empty foundation takes only an ace (rule 2).',
  ],
  [['screen', '--moves', '1-14'], 'Move 1, "1-14", is refused: It is not a move'],
  [['screen', '--moves', '\x1b[2J'], 'Move 1, "?[2J"'],
  [['screen', '--dael', '3'], 'Unknown option "--dael"'],
  [['screen', '--deal'], '--deal needs a value'],
  [['screen', '--deal', '1000001'], 'from 1 to 1,000,000, not "1000001"'],
  [['screen', '--deal', '-1'], 'not "-1"'],
  [['screen', '--clicks', '2,13 26,1'], 'Click 2, "26,1", is off the screen'],
  [['screen', '--clicks', '2'], 'Click 1, "2", is not a row,column'],
  [['screen', '--format', 'jpg'], 'not "jpg"'],
  [['screen', '--deck', 'spanish'], 'deck is only for freecell'],
  [['screen', '--game', 'freecell', '--lines', '43'], 'lines is only for klondike'],
  [['screen', '--record', 'nowhere.txt'], 'Cannot read "nowhere.txt": no such file'],
  [['screen', '--record', '/dev/zero'], 'at most 1 MB'],
  [['screen', '--record', `${CHART}.png`], 'not a text file'],
  [
    ['screen', '--record', resolve('test/fixtures/record-1.txt'), '--deal', '2'],
    'does not go with the option deal',
  ],
  [
    ['draw', resolve('test/reference/screens/graphics.bsv')],
    'segment A000, so it holds the pixels of a graphics mode',
  ],
  [['draw', `${CHART}.bsv`, '--size', '80'], 'A size is columns by rows'],
  [['draw', `${CHART}.bsv`, '--codepage', '1252'], 'takes 437 | 850 | 866'],
  [['draw'], 'DUMP is missing'],
  [['diff', `${CHART}.bsv`, resolve('package-lock.json')], 'more than 80 characters'],
  [['shuffle'], 'Unknown command "shuffle"'],
])('%j is refused in one line, with status 2 and no output', (args, message) => {
  const cwd = scratchFolder();
  const { status, out, error } = solit([args[0], '-o', 'out.png', ...args.slice(1)], { cwd });
  expect([status, out, readdirSync(cwd)]).toEqual([2, '', []]);
  expect(error).toContain(message);
  expect(error).toMatch(/^solit: .*\n$/);
});

test.each(['serve', 'screen', 'draw', 'diff', 'solve'])('%s has --help', (command) => {
  expect(solit([command, '--help'])).toMatchObject({
    status: 0,
    out: expect.stringContaining(`Usage: solit ${command}`),
  });
});

test('a GIF is a GIF, and the name of a picture that is not written is refused', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'A.BAS'), 'INPUT a');
  solit(['screen', '--moves', '13-8', '-o', 'a.gif'], { cwd });
  solit(['run', 'A.BAS', '--input', '1', '-o', 'b.GIF'], { cwd });
  for (const name of ['a.gif', 'b.GIF']) expect(readFileSync(join(cwd, name), 'latin1')).toMatch(/^GIF89a/);
  for (const args of ['screen -o c.jpg', 'draw A.BAS -o c.gif', 'diff A.BAS A.BAS -o c.webp']) {
    expect(solit(args.split(' '), { cwd })).toMatchObject({
      status: 2,
      error: expect.stringContaining('Use .png'),
    });
  }
});

test('a closed pipe is quiet', () => {
  const { status, out, error } = run('bash', [
    '-o',
    'pipefail',
    '-c',
    `node "${SOLIT}" solve --game freecell --deals 1-1000000 | head -n 1`,
  ]);
  expect([status, out.slice(0, 6), error]).toEqual([0, '1 won ', '']);
});

test('a slow reader gets all the output, also from a pipe that does not block', () => {
  const hook = join(scratchFolder(), 'hook.cjs');
  writeFileSync(hook, 'process.stdout._handle.setBlocking(false);');
  const args = ['solve', '--game', 'freecell', '--deals', '1-1000'];
  const { out } = solit(args);
  expect(out.length).toBeGreaterThan(2 ** 17);
  for (const flags of ['', `-r "${hook}"`]) {
    expect(run('bash', ['-c', `node ${flags} "${SOLIT}" ${args.join(' ')} | (sleep 2; cat)`]).out).toBe(out);
  }
});

test.runIf(existsSync('/dev/full'))('output that cannot be written is an error', () => {
  expect(run('bash', ['-c', `node "${SOLIT}" screen > /dev/full`])).toMatchObject({
    status: 2,
    error: 'solit: Cannot write "standard output": the disk is full.\n',
  });
});

test('draw renders raw and BSAVE dumps in the standard palette', () => {
  const wanted = PNG.sync.read(reference('vga-chart.png')).data;
  for (const input of [reference('vga-chart.bsv'), reference('vga-chart.bsv').subarray(7)]) {
    expect(PNG.sync.read(solit(['draw', '-'], { input }).bytes).data.equals(wanted)).toBe(true);
  }
});

describe('diff', () => {
  test.each(['bin', 'screen', 'png', 'ansi', 'text'])('compares a dump with the format %s', (format) => {
    const cwd = scratchFolder();
    solit(['screen', '-o', 'a.bin'], { cwd });
    solit(['screen', '--format', format, '-o', 'same'], { cwd });
    solit(['screen', '--clicks', '2,13', '--format', format, '-o', 'picked'], { cwd });
    const options = format === 'text' ? ['--ignore-colours'] : [];
    expect(solit(['diff', 'a.bin', 'same', ...options], { cwd }).status).toBe(0);
    expect(solit(['diff', 'a.bin', 'picked', '-o', 'd.png', ...options], { cwd })).toMatchObject({
      status: 1,
      out: expect.stringContaining('row 2, column 12'),
    });
    const { data, height } = PNG.sync.read(readFileSync(join(cwd, 'd.png')));
    expect([height, data.includes(Buffer.of(255, 0, 255, 255))]).toEqual([1216, true]);
  });

  test('text reads the same with CRLF, no-break spaces and trimmed rows', () => {
    const cwd = scratchFolder();
    solit(['screen', '-o', 'a.bin'], { cwd });
    const input = openGame().text().replace(/ *\n/g, '\r\n').replaceAll(' ', '\u00a0');
    expect(solit(['diff', 'a.bin', '-', '--ignore-colours'], { cwd, input }).status).toBe(0);
  });

  test('a program that stops on an error exits with 3, on either side', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'A.BAS'), 'PRINT "A"');
    writeFileSync(join(cwd, 'B.BAS'), 'PRINT "A": x = 1 / 0');
    const crashed = { status: 3, out: '', error: 'B.BAS:1: Division by zero (error 11)\n' };
    expect(solit(['diff', 'A.BAS', 'B.BAS'], { cwd })).toMatchObject(crashed);
    expect(solit(['diff', 'B.BAS', 'A.BAS'], { cwd })).toMatchObject(crashed);
  });

  test('draw says what of a terminal it leaves out', () => {
    const input = '\x1b[4;38;2;1;2;3mx';
    expect(solit(['draw', '-'], { input }).error).toMatch(/^[^\n]*cannot show underline[^\n]*\n$/);
    expect(solit(['draw', '-', '--format', 'bin'], { input }).error).toContain('rounded');
  });

  test('a dump equals its picture in the standard palette', () => {
    expect(solit(['diff', `${CHART}.bsv`, `${CHART}.png`]).status).toBe(0);
  });

  test('screens of two sizes differ, and a huge picture is refused', () => {
    const cwd = scratchFolder();
    solit(['screen', '--lines', '43', '-o', 'tall.bin'], { cwd });
    expect(solit(['diff', `${CHART}.bsv`, 'tall.bin', '-o', 'd.png'], { cwd })).toMatchObject({
      status: 1,
      out: expect.stringContaining('found 43 rows'),
    });
    writeFileSync(join(cwd, 'huge.png'), PNG.sync.write(new PNG({ width: 8193, height: 1 })));
    expect(solit(['diff', 'huge.png', 'tall.bin'], { cwd })).toMatchObject({
      status: 2,
      error: expect.stringContaining('4096×4096'),
    });
  });
});

test('solve prints a line a deal, whose moves win', () => {
  const lines = solit(['solve', '--game', 'freecell', '--deals', '5-7']).out.trim().split('\n');
  const replayed = lines
    .map((line) => /^(\d+) won (.*)$/.exec(line))
    .map(([, deal, moves]) => [deal, openGame({ game: 'freecell', deal, moves }).status]);
  expect(replayed).toEqual([
    ['5', 'won'],
    ['6', 'won'],
    ['7', 'won'],
  ]);
  expect(solit(['solve', '--deal', '617', '--budget', '2']).out).toBe('617 unknown\n');
  expect(solit(['solve', '--game', 'freecell', '--board', '-'], { input: NEARLY_STUCK }).out).toBe(
    'board lost\n',
  );
  expect(solit(['solve', '--deals', '9-3']).status).toBe(2);
});

test('serve listens on loopback, serves only the built game, and says when its port is taken', async () => {
  const { hostname, port } = new URL(await startServer(process.execPath, [SOLIT, '--port', '0']));
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
    );
  const paths = ['/', '/sw.js?x', '/../cli/solit.cjs', '/%2e%2e/%2e%2e/package.json', '/assets/'];
  expect([hostname, await Promise.all(paths.map(statusOf))]).toEqual([
    '127.0.0.1',
    [200, 200, 404, 404, 404],
  ]);
  expect(solit(['serve', '--port', port])).toMatchObject({
    status: 2,
    error: expect.stringContaining(`Port ${port} is taken`),
  });
});

test('--board-lines says which way a board that reads both ways is meant', () => {
  const args = ['screen', '--game', 'freecell', '--board', '-', '--board-lines', 'rows', '--format', 'board'];
  const { out } = solit(args, { input: 'Foundations: H-J D-K C-Q S-K\nKH KC\nQH' });
  expect(out.split('\n').slice(2, 4)).toEqual([': KH QH', ': KC']);
});

test('solve --jobs prints what one thread prints, and --best says how many cards get home', () => {
  const range = ['solve', '--game', 'freecell', '--deals', '1-230'];
  expect(solit([...range, '--jobs', '3']).bytes).toEqual(solit([...range, '--jobs', '1']).bytes);
  const lines = String(
    solit(['solve', '--scoring', 'vegas', '--deals', '1-3', '--best', '--jobs', '2']).bytes,
  );
  expect(lines).toMatch(/^1 won [-\d ]+\n2 \w+ .*\n3 \w+ .*\n$/);
  const [, deal, home, moves] = /^(\d) lost (\d+) (.*)$/m.exec(lines);
  const { score } = JSON.parse(
    solit(['screen', '--scoring', 'vegas', '--deal', deal, '--moves', moves, '--format', 'json']).bytes,
  );
  expect(score).toBe(5 * home - 52);
  expect(solit([...range, '--jobs', '0']).status).toBe(2);
});

test('a format that contradicts the name of the output is refused', () => {
  const cwd = scratchFolder();
  const statusOf = (format, name) => solit(['screen', '--format', format, '-o', name], { cwd }).status;
  expect([
    statusOf('text', 'a.png'),
    statusOf('png', 'a.txt'),
    statusOf('json', 'a.txt'),
    statusOf('png', 'a'),
  ]).toEqual([2, 2, 0, 0]);
});
