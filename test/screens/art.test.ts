import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { openGame, readScreen, runBasic } from '../../src/node/index.ts';
import { readCells } from '../../src/screens/read.ts';
import { reference } from '../support/tables.ts';

const art = (name) => reference(`screens/${name}`);
const rowsOf = (file) => readScreen(file).text().replace(/ +$/gm, '').trimEnd().split('\n');
const pixelsOf = (file) => PNG.sync.read(Buffer.from(readScreen(file).png())).data;
const FULL = '='.repeat(80);
const dos = (text) => Buffer.from(`\x1b[0m${text}\r\n\x1a`, 'latin1');
const withSauce = (text) => Buffer.concat([Buffer.from(`${text}\x1a`), art('full-row.ans').subarray(-128)]);

test('DOS wraps at once, and a terminal only when more follows', () => {
  expect(rowsOf(art('full-row.ans'))).toEqual([FULL, 'second', 'third']);
  expect(rowsOf(dos(`${FULL}\r\nnext`))).toEqual([FULL, '', 'next']);
  expect(rowsOf(Buffer.from(`\x1b[0m${FULL}\r\nnext`))).toEqual([FULL, 'next']);
  const ours = runBasic(`PRINT "${FULL}"; "next"`);
  expect(readScreen(Buffer.from(`${ours.ansi().replaceAll('\n', '\r\n')}\x1a`)).text()).toBe(ours.text());
});

test("an XBIN's own font has its own space", () => {
  expect(pixelsOf(art('xbin-space.xb')).every((level, at) => at % 4 === 3 || level === 0)).toBe(true);
});

test.each(['xbin-bright-paper.xb', 'ice.ans'])('%s has a bright paper, in a snapshot too', (name) => {
  for (const file of [art(name), readScreen(art(name)).snapshot()]) {
    expect([[...pixelsOf(file).subarray(0, 3)], readScreen(file).cell(1, 1).paper]).toEqual([
      [255, 85, 85],
      12,
    ]);
  }
});

test('long art is whole, and output that scrolls says so', () => {
  const lines = Array.from({ length: 1200 }, (_, at) => String(at + 1));
  expect(rowsOf(dos(lines.join('\r\n')))).toEqual(lines);
  expect(rowsOf(withSauce(lines.join('\r\n')))).toEqual(lines);
  expect(() => readScreen(dos('x\r\n'.repeat(3000)))).toThrow('more than 2500 rows');
  expect(readCells(art('tall-no-sauce.ans')).notes[0]).toContain('last 25 rows');
});

test.each([
  ['a lone CR', 'one\rt\ntwo', ['tne', 'two']],
  ['a lone CR with no line end', '\x1b[1m10%\r99%', ['99%']],
  ['no wrap, in DOS', dos(`\x1b[=7l${FULL}xy`), [`${FULL.slice(1)}y`]],
  ['no wrap, on a terminal', `\x1b[?7l${FULL}xy\x1b[?7h`, [`${FULL.slice(1)}y`]],
  ['40 columns', dos(`junk\x1b[=1h${'a'.repeat(40)}b`), ['a'.repeat(40), 'b']],
  ['an absolute column', '\x1b[5`x', ['    x']],
  ['tabs forward and back', '\x1b[2Ix\x1b[2Zy', ['        y       x']],
  ['a tab stop', 'ab\x1bH\r\tx', ['abx']],
  ['the second character set', '\x1b)0q\x0elqk\x0fq', ['q┌─┐q']],
  ['a private sequence', 'a\x1b[<ub', ['ab']],
  ['an asciinema cast', art('two-lines.cast'), ['one', 'two']],
])('it reads %s', (_, file, rows) => {
  expect(rowsOf(file)).toEqual(rows);
});

test("ansilove's picture, in the 8-dot font, shows its dump", () => {
  expect(rowsOf(art('ibm-font.png'))).toEqual(rowsOf(art('ibm-font.bin')));
});

test('a smoothed or stretched picture is refused, with how to take a raw one', () => {
  const smoothed = PNG.sync.read(Buffer.from(openGame().png()));
  smoothed.data = smoothed.data.map((level, at, data) => (level + (data[at + 4] ?? level)) >> 1);
  for (const picture of [smoothed, new PNG({ width: 1000, height: 750 })]) {
    expect(() => readScreen(PNG.sync.write(picture))).toThrow('take a raw one');
  }
});
