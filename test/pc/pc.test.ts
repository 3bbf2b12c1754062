import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { CODE_PAGES } from '../../src/pc/code-pages/all.ts';
import { CP437, codeOf } from '../../src/pc/code-pages/code-page.ts';
import { FONT_9X16 } from '../../src/pc/font.ts';
import { FONT_8X8 } from '../../src/pc/modes.ts';
import { PALETTE_CHANGES } from '../../src/pc/palette.ts';
import { rasterise, scanLines } from '../../src/pc/raster.ts';
import { createRnd } from '../../src/pc/rnd.ts';
import { color, drawMouseCursor, offsetOf, openScreen, printAt } from '../../src/pc/screen.ts';
import { SAMPLE_RATE, TUNES, tone, wavFile } from '../../src/pc/speaker.ts';
import { readCells } from '../../src/screens/read.ts';
import { reference } from '../support/tables.ts';

test('the chart of all characters and attributes is what a VGA card shows, to the pixel', () => {
  const picture = rasterise(readCells(reference('vga-chart.bsv')).screen);
  const wanted = PNG.sync.read(reference('vga-chart.png'));
  expect([picture.width, picture.height]).toEqual([720, 400]);
  expect(wanted.data.equals(picture.data)).toBe(true);
});

test.each(reference('qbasic-rnd.txt').toString().trim().split('\n').slice(1))(
  "RND is QBasic's: %s",
  (line) => {
    const [argument, values] = line.split(': ');
    const rnd = createRnd();
    const first = argument === 'start' ? rnd() : rnd(Number(argument));
    expect([first, rnd(), rnd(), rnd(), rnd(), rnd()].map((value) => value * 2 ** 24).join(' ')).toBe(values);
  },
);

test('codes 1 to 31 and 127 are glyphs, and every glyph has one code', () => {
  const GLYPHS = CP437.glyphs;
  expect(GLYPHS.slice(3, 7) + GLYPHS[16] + GLYPHS[127]).toBe('♥♦♣♠►⌂');
  for (let code = 1; code < 256; code++) expect(codeOf(CP437, GLYPHS.charCodeAt(code))).toBe(code);
});

test('print drops what falls off the screen, and never wraps', () => {
  const screen = openScreen();
  printAt(screen, 1, 79, 'abcd');
  printAt(screen, 3, -1, 'wxyz');
  printAt(screen, 0, 1, 'no');
  printAt(screen, 26, 1, 'no');
  expect(String.fromCharCode(...screen.bytes.filter((byte, at) => at % 2 === 0 && byte > 0))).toBe('abyz');
  expect(screen.bytes[offsetOf(screen, 3, 1)]).toBe('y'.charCodeAt(0));
});

test('the mouse cursor is the attribute XOR 0x77', () => {
  const screen = openScreen();
  color(screen, 4, 7);
  printAt(screen, 1, 1, '♥');
  drawMouseCursor(screen, { row: 1, column: 1 });
  expect([...screen.bytes.subarray(0, 2)]).toEqual([3, 0x03]);
});

test('a tone is a square wave of its pitch, in a WAV file', () => {
  const samples = tone('pick');
  const edges = samples.filter((sample, at) => at > 0 && sample !== samples[at - 1]).length;
  expect(new Set(samples).size).toBe(2);
  expect(Math.abs((edges / 2) * (SAMPLE_RATE / samples.length) - 880)).toBeLessThan(25);
  const file = Buffer.from(wavFile(samples));
  expect([file.toString('latin1', 8, 12), file.readUInt32LE(24), file.readUInt32LE(40)]).toEqual([
    'WAVE',
    44100,
    samples.length,
  ]);
});

test("the tunes and the palette are the listing's", () => {
  const pairs = (word) =>
    [...readListing().matchAll(new RegExp(`${word} ([\\d.]+), ([\\d.]+)`, 'g'))].map(([, one, two]) => [
      Number(one),
      Number(two),
    ]);
  expect(Object.values(TUNES).flat()).toEqual(pairs('SOUND'));
  expect(PALETTE_CHANGES).toEqual(Object.fromEntries(pairs('PALETTE')));
});

test.each([850, 866])('code page %i has a picture for each of its letters, in both fonts', (number) => {
  for (const font of [FONT_9X16, FONT_8X8]) {
    const lines = scanLines(font, CODE_PAGES[number]);
    const isBlank = (code) =>
      lines.subarray(code * font.height, (code + 1) * font.height).every((dots) => dots === 0);
    expect(Array.from({ length: 256 }, (_, code) => code).filter(isBlank)).toEqual([0, 32, 255]);
  }
});

test('code page 866 is the one that Node knows', () => {
  const upper = Uint8Array.from({ length: 128 }, (_, at) => 128 + at);
  expect(CODE_PAGES[866].glyphs.slice(128)).toBe(new TextDecoder('ibm866').decode(upper));
});

test.each([850, 866])('no letter of code page %i is drawn as another sign', (number) => {
  const codePage = CODE_PAGES[number];
  for (const font of [FONT_8X8, FONT_9X16]) {
    const signs = font.bitmaps.filter((_, code) => !/\p{L}|\d/u.test(CP437.glyphs[code]));
    const wrong = Object.entries(codePage.bitmaps[font.height]).filter(
      ([glyph, bitmap]) => /\p{L}/u.test(glyph) && signs.includes(bitmap),
    );
    expect(wrong).toEqual([]);
  }
});
