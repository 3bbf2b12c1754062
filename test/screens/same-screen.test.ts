// The law: two screens that a person can tell apart are never "the same".

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { assertSameScreen, assertScreen, assertScreens, readScreen, runBasic } from '../../src/node/index.ts';
import { differenceBetween } from '../../src/node/matching/compare.ts';
import { shotOf } from '../../src/node/read-screen.ts';
import { withScreenMembers } from '../../src/node/screen-members.ts';
import { CODE_PAGES } from '../../src/pc/code-pages/all.ts';
import { dacColour, VGA_PALETTE } from '../../src/pc/palette.ts';
import { rasterise } from '../../src/pc/raster.ts';
import { cellsOf } from '../../src/screens/comparison.ts';
import { readCells } from '../../src/screens/read.ts';
import { blankScreen, exactShot } from '../../src/screens/shot.ts';
import { scratchFolder } from '../support/commands.ts';
import { fixture, reference } from '../support/tables.ts';

beforeEach(() => {
  vi.stubEnv('CI', '');
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const live = (screen) => withScreenMembers({}, () => exactShot(screen));
const byte = fc.nat(255);
const colour = fc.uint8Array({ minLength: 3, maxLength: 3, max: 63 }).map(dacColour);

function withGlyph(font, code, line, bits) {
  const old = font.bitmaps[code];
  const changed = (Number.parseInt(old.slice(2 * line, 2 * line + 2), 16) ^ bits)
    .toString(16)
    .padStart(2, '0');
  return {
    ...font,
    bitmaps: font.bitmaps.with(code, old.slice(0, 2 * line) + changed + old.slice(2 * line + 2)),
  };
}

/** A few cells at the top, so that most changes hit one. `mask` keeps many screens within what a poor form holds. */
const screens = fc
  .record({
    cells: fc.array(fc.tuple(byte, byte), { minLength: 4, maxLength: 6 }),
    mask: fc.constantFrom(0, 127, 127, 255),
    page: fc.constantFrom(437, 437, 850, 866),
    hasBrightPapers: fc.constantFrom(false, false, true),
    entry: fc.option(colour, { freq: 2 }),
    dots: fc.constantFrom(0, 0, 0, 129),
  })
  .map(({ cells, mask, page, hasBrightPapers, entry, dots }) => {
    const screen = blankScreen({ columns: 80, rows: 25 }, CODE_PAGES[page]);
    screen.bytes.set(cells.flatMap(([code, attribute]) => [code, mask ? attribute & mask : 7]));
    const palette = entry && mask ? VGA_PALETTE.with(screen.bytes[1] & 15, entry) : VGA_PALETTE;
    const font = dots ? withGlyph(screen.font, screen.bytes[0] & 127, 1, dots) : screen.font;
    return { ...screen, palette, font, hasBrightPapers };
  });

const cell = fc.nat(3);
const withByte = (screen, at, value) => ({ ...screen, bytes: screen.bytes.with(at, value) });
const changes = fc.oneof(
  fc.tuple(cell, byte).map(
    ([at, code]) =>
      (screen) =>
        withByte(screen, 2 * at, code),
  ),
  fc.tuple(cell, fc.nat(7)).map(
    ([at, bit]) =>
      (screen) =>
        withByte(screen, 2 * at + 1, screen.bytes[2 * at + 1] ^ (1 << bit)),
  ),
  fc.tuple(cell, fc.constantFrom(0, 4), colour).map(([at, shift, rgb]) => (screen) => ({
    ...screen,
    palette: screen.palette.with((screen.bytes[2 * at + 1] >> shift) & 15, rgb),
  })),
  fc.tuple(cell, fc.nat(15), fc.nat(7)).map(([at, line, dot]) => (screen) => ({
    ...screen,
    font: withGlyph(screen.font, screen.bytes[2 * at], line, 1 << dot),
  })),
  fc.constantFrom(437, 850, 866).map((page) => (screen) => ({ ...screen, codePage: CODE_PAGES[page] })),
  fc.constant((screen) => ({ ...screen, hasBrightPapers: !screen.hasBrightPapers })),
  fc.constant((screen) => ({
    ...screen,
    columns: 40,
    rows: 50,
    font: blankScreen({ columns: 40, rows: 50 }).font,
  })),
);

/** What a person sees: the picture while blinking cells are lit, and while they are dark. */
function seen(screen) {
  const isDark = (attribute, at) => at % 2 === 1 && attribute > 127 && !screen.hasBrightPapers;
  const dark = screen.bytes.map((value, at) => (isDark(value, at) ? ((value >> 4) & 7) * 0x11 : value));
  return Buffer.concat([screen, { ...screen, bytes: dark }].map((each) => rasterise(each).data));
}

const pairs = fc
  .tuple(screens, changes)
  .map(([screen, change]) => [screen, change(screen)])
  .filter(([screen, changed]) => !seen(screen).equals(seen(changed)));

describe('for random screens and one visible change', () => {
  test.each([
    ['a.screen', assertScreen, 1],
    ['a.screens', (screen, file) => assertScreens([runBasic('END'), screen], file), 1],
    ['a.png', assertScreen, 0.2],
    ['a.bin', assertScreen, 0.1],
  ])('%s is refused by name, or holds the screen and tells the change', (name, check, leastShare) => {
    const folder = scratchFolder();
    let runs = 0;
    let held = 0;
    const property = fc.property(pairs, ([screen, changed]) => {
      const file = join(folder, `${runs++}${name}`);
      try {
        check(live(screen), file);
      } catch (error) {
        expect([error.message, existsSync(file)]).toEqual([
          expect.stringContaining('a .screen file can'),
          false,
        ]);
        return;
      }
      held += 1;
      check(live(screen), file);
      expect(() => check(live(changed), file)).toThrow(/differ/);
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ ?? 1) * 40 });
    expect(held / runs).toBeGreaterThanOrEqual(leastShare);
  });

  test.each([
    ['snapshot', 1],
    ['ansi', 0.5],
    ['png', 0.4],
    ['bytes', 0.1],
    ['text', 0.1],
  ])('%s() equals the screen or names a form that would, and never equals both', (form, leastShare) => {
    let runs = 0;
    let held = 0;
    const property = fc.property(pairs, ([screen, changed]) => {
      const file = live(screen)[form]();
      const difference = differenceBetween(file, live(screen));
      runs += 1;
      held += Number(difference === null);
      if (difference) expect(difference).toContain('A .screen file holds');
      else expect(differenceBetween(file, live(changed))).toMatch(/differ/);
    });
    fc.assert(property, { seed: 2, numRuns: Number(process.env.FUZZ ?? 1) * 40 });
    expect(held / runs).toBeGreaterThanOrEqual(leastShare);
  });
});

const cast = (...events) =>
  [
    '{"version": 2, "width": 20, "height": 5}',
    ...events.map((event) => JSON.stringify(Array.isArray(event) ? [0, ...event] : [0, 'o', event])),
  ].join('\n');
const xbin = (flags, font = []) =>
  Buffer.from([...Buffer.from('XBIN\x1a'), 1, 0, 1, 0, 16, flags, ...font, 65, 0xc7]);
const sauced = (flags, font) => {
  const file = Buffer.from(reference('screens/full-row.ans'));
  file[file.length - 23] = flags;
  file.write(font, file.length - 22);
  return file;
};

test.each([
  ['a palette that hides the text', runBasic('PRINT "HI"'), runBasic('PALETTE 7, 0: PRINT "HI"')],
  ['a blank picture and a blinking word', runBasic('CLS').png(), runBasic('COLOR 23: PRINT "ALARM"')],
  ['24-bit colours', reference('screens/red.ans'), reference('screens/wine.ans')],
  ['24-bit colours in art', ...[10, 11].map((red) => Buffer.from(`\x1b[1;${red};0;0t\xdb`, 'latin1'))],
  ['iCE colours', xbin(0), xbin(8)],
  ["an XBIN's font", xbin(2, new Array(4096).fill(1)), xbin(2, new Array(4096).fill(2))],
  ['letter spacing', sauced(2, 'IBM VGA'), sauced(4, 'IBM VGA')],
  ['a colour', cast('\x1b[31mFAIL'), cast('FAIL')],
  ['the second screen', ...['PASS', 'FAIL'].map((word) => cast(word, '\x1b[?1049hx\x1b[?1049l'))],
  ['a word that spaces erase', cast('Loading\r'), cast('Loading\r       ')],
  ['the same in a file', 'a\nLoading\r', 'a\nLoading\r       '],
  ['an underline', cast('\x1b[4ma\x1b[mb'), cast('a\x1b[4mb')],
  ['its kind', cast('\x1b[4ma'), cast('\x1b[4:3ma')],
  ['its colour', cast('\x1b[4;58;5;1ma'), cast('\x1b[4;58;5;2ma')],
  ...[2, 3, 5, 7, 8, 9, 53].map((style) => [`style ${style}`, cast(`\x1b[${style}ma`), cast('a')]),
  ['bold in 24 bits', cast('\x1b[1;38;2;9;9;9ma'), cast('\x1b[38;2;9;9;9ma')],
  ['a reversed screen', cast('\x1b[?5ha'), cast('a')],
  ['insert mode', cast('ab\r\x1b[4hc'), cast('ab\rc')],
  ['a resize', cast('a', ['r', '10x5']), cast('a')],
  ['signs of no code page', cast('✓'), cast('✗')],
  ['a coloured blank row', '\x1b[41m\n   ', '\x1b[41m\n'],
])('%s: the two differ, and each is held by its snapshot', (_, one, other) => {
  expect(one).not.toEqualScreen(other);
  for (const [each, rival] of [
    [one, other],
    [other, one],
  ]) {
    expect(readScreen(each).snapshot()).toEqualScreen(each);
    expect(readScreen(each).snapshot()).not.toEqualScreen(rival);
  }
});

test('a cast scrolls, joins a sequence that two events share, and answers at once', () => {
  const lines = Array.from({ length: 30 }, (_, at) => `${at + 1}\r\n`);
  expect(
    readScreen(cast(...lines))
      .text()
      .split(/\s+/),
  ).toEqual(['27', '28', '29', '30', '']);
  expect(cast('\x1b[3', '1ma')).toEqualScreen(cast('\x1b[31ma'));
  expect(cast('a\x1b[2147483647S')).toEqualScreen(cast(''));
});

test.each([
  ['\x1b]4;1;rgb:ff/00/00\x07', "terminal's palette"],
  ['\x1b#6a', 'double size'],
  ['\x1bPq#0~\x1b\\', 'sixel'],
  ['a\x1b[2147483647b', 'repeats a character'],
])('%j is refused by name', (output, words) => {
  expect(() => readScreen(cast(output))).toThrow(words);
});

test('a crashed program fails every matcher, unless that is allowed', () => {
  const [fine, crashed] = ['PRINT "A"', 'PRINT "A": x = 1 / 0'].map((source) => runBasic(source));
  const file = join(scratchFolder(), 'a.screen');
  const checks = [
    (options) => assertSameScreen(crashed, fine, options),
    (options) => assertSameScreen(fine, crashed, options),
    (options) => assertScreen(crashed, file, options),
    (options) => assertScreens(crashed, `${file}s`, options),
    (options) => assertScreens(crashed.frames(), `${file}s`, options),
    (options) => expect(crashed).not.toEqualScreen('B', options),
  ];
  for (const check of checks) expect(check).toThrow('Line 1: Division by zero (error 11)');
  expect(existsSync(file)).toBe(false);
  for (const check of checks) check({ allowError: true });
});

test('a snapshot of format 1 says that it holds no palette, and an update gives it one', () => {
  const file = join(scratchFolder(), 'a.screen');
  const inColour = (number) => runBasic(`PALETTE 7, ${number}: COLOR 23, 1: PRINT "Own colours"`);
  writeFileSync(file, fixture('release-0.3/own-palette.screen'));
  vi.stubEnv('SOLIT_UPDATE', '1');
  assertScreen(inColour(20), file);
  vi.stubEnv('SOLIT_UPDATE', '');
  expect(readFileSync(file, 'utf8')).toMatch(/^SOLIT screen 2.*\npalette\n.*\n7\|aa5500\|/s);
  expect(() => assertScreen(inColour(21), file)).toThrow('#aa5500');
});

describe('real captures', () => {
  const notesOn = (name) => cellsOf(shotOf(reference(`screens/${name}`), {}), {}).notes.join();

  test('a border is left out, and that is said', () => {
    expect(notesOn('bordered.png')).toContain('border');
    expect(reference('screens/bordered.png')).toEqualScreen(reference('screens/plain.bin'));
  });

  test('a black border is found too', () => {
    const inner = PNG.sync.read(Buffer.from(runBasic('LOCATE 9, 9: PRINT "Hi"').png()));
    const outer = new PNG({ width: 752, height: 416 });
    for (let at = 3; at < outer.data.length; at += 4) outer.data[at] = 255;
    PNG.bitblt(inner, outer, 0, 0, 720, 400, 16, 8);
    expect(readScreen(PNG.sync.write(outer)).cell(9, 10).character).toBe('i');
  });

  test("the font of DOSBox's keyb is read, and that is said", () => {
    expect(notesOn('keyb-ru.png')).toContain('keyb');
    expect(readScreen(reference('screens/keyb-ru.png')).text()).toMatch(/^Привет, школа! Score 12 +\n╔/);
  });

  test.each([
    ['866-25', 866, 25],
    ['866-vgaonly', 866, 25],
    ['866-50', 866, 50],
    ['850-25', 850, 25],
    ['850-50', 850, 50],
  ])('so is each of its characters in %s', (name, codepage, rows) => {
    const chart = (last) =>
      runBasic(
        `WIDTH 80, ${rows}: DEF SEG = &HB800
        FOR i = 0 TO 255: POKE (i \\ 32) * 160 + (i MOD 32) * 4 + 160, i: NEXT: POKE 164, ${last}`,
        { codepage },
      );
    expect(reference(`screens/keyb-${name}.png`)).toEqualScreen(chart(1));
    expect(reference(`screens/keyb-${name}.png`)).not.toEqualScreen(chart(2));
  });

  const inFont = (change) => {
    const screen = readCells(runBasic('PRINT "Score u"').bytes()).screen;
    return live({ ...screen, font: change(screen.font) }).png();
  };

  test('a character that is a few dots off is read only where it is clearly the nearest', () => {
    expect(readScreen(inFont((font) => withGlyph(font, 83, 2, 3))).text()).toMatch(/^Score/);
    // Half-way between u and ü.
    expect(() => readScreen(inFont((font) => withGlyph(font, 117, 2, 0xc0)))).toThrow('row 1, column 7');
  });

  test('a raw capture in another font is not called smoothed', () => {
    const picture = inFont((font) => ({
      ...font,
      bitmaps: font.bitmaps.map((bitmap) => `a5a5${bitmap.slice(4)}`),
    }));
    expect(() => readScreen(picture)).toThrow(/Its font is not/);
    expect(differenceBetween(picture, 'Score u')).not.toContain('smoothed');
  });
});

test("SAUCE's code page is used, or is said not to be", () => {
  const inPage = (name) => readCells(Buffer.concat([Buffer.of(0x84), sauced(0, name)]));
  expect(inPage('IBM VGA 866').screen.codePage.number).toBe(866);
  expect(inPage('IBM VGA 852').notes).toEqual([expect.stringContaining('"IBM VGA 852"')]);
});

test.each([
  ['bold beside a white cell', '\x1b[48;5;231m \x1b[0m\x1b[1mFAIL', '\x1b[48;5;231m \x1b[0mFAIL'],
  ['spaces after a reset that erase', 'x\nLoading\r\x1b[0m       ', 'x\nLoading'],
  ['a last row of coloured spaces', 'A\x1b[41m\n        \x1b[0m', 'A\x1b[0m'],
  ['a return after a reset', '\x1b[32mLoading\x1b[0m\rDone', '\x1b[32mLoading\x1b[0m\nDone'],
  ["text after the Linux console's reset", '\x1b]RPASS', '\x1b]RFAIL'],
  ['characters of no code page', '\x1b[32m✔', '\x1b[32m✘'],
])('%s makes a difference', (_, one, other) => {
  expect(one).not.toEqualScreen(other);
});

test('ignoreColours leaves the characters, and only those', () => {
  expect('\x1b[1;4;91mHI').toEqualScreen('HI', { ignoreColours: true });
  expect('\x1b[32m✔').not.toEqualScreen('\x1b[32m✘', { ignoreColours: true });
});

test('rows beyond those of a snapshot do not scroll away', () => {
  const path = join(scratchFolder(), 'a.screen');
  const output = `${'\x1b[32mok\n'.repeat(25)}\x1b[0m`;
  assertScreen(output, path);
  expect(() => assertScreen(`\x1b[31mERROR\n${output}`, path)).toThrow('sizes differ');
});

test('what lies outside the cells of two pictures is compared too', () => {
  const picture = (redFrom) => {
    const png = new PNG({ width: 640, height: 350 });
    for (let at = 0; at < 640 * 350; at++) png.data.set([at >= 640 * redFrom ? 170 : 0, 0, 0, 255], 4 * at);
    return PNG.sync.write(png);
  };
  expect(picture(350)).toEqualScreen(picture(350));
  expect(picture(350)).not.toEqualScreen(picture(344));
});

test('a letter with a combining accent reads back from its snapshot', () => {
  expect(readScreen(cast('e\u0301')).snapshot()).toEqualScreen(cast('e\u0301'));
});
