import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { dice } from '../../src/listing/verify/cases.ts';
import { InputError, openGame, readScreen, runBasic } from '../../src/node/index.ts';
import { readPair, shotOf } from '../../src/node/read-screen.ts';
import { compareShots } from '../../src/screens/comparison.ts';
import { readRegions } from '../../src/screens/regions.ts';
import { header, pixels, png } from '../support/pictures.ts';
import { fixture, reference } from '../support/tables.ts';

const PLAIN = reference('screens/plain.bin');
const rowsOf = (file, options) => readScreen(file, options).text().replace(/ +$/gm, '').trimEnd().split('\n');
const sizeOf = (file, options) => `${readScreen(file, options).columns}x${readScreen(file, options).rows}`;
const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const bsave = (segment, offset, bytes) =>
  Buffer.concat([Buffer.of(0xfd), words(segment, offset, bytes.length), bytes]);

function withComment(file) {
  const record = Buffer.from(file.subarray(-128));
  record[104] = 1;
  return Buffer.concat([file.subarray(0, -128), Buffer.from('COMNT'.padEnd(5 + 64, 'x')), record]);
}

function difference(one, other, ignore) {
  const [expected, actual] = readPair(
    [one, other].map((file) => (reading) => shotOf(file, reading)),
    {},
  );
  return compareShots(expected, actual, { ignore: readRegions(ignore) }).report;
}

describe('dumps', () => {
  test.each([
    ['ANSI', reference('screens/plain.ans')],
    ['a SAUCE record', reference('screens/plain-with-sauce.bin')],
    ['a SAUCE record with a comment', withComment(reference('screens/plain-with-sauce.bin'))],
    ['a Ctrl+Z', Buffer.concat([PLAIN, Buffer.of(0x1a)])],
    ['a whole page', Buffer.concat([PLAIN, Buffer.alloc(96)])],
    ['eight pages', Buffer.concat([PLAIN, Buffer.alloc(32768 - 4000)])],
    ['BSAVE of page 1', bsave(0xb900, 0, PLAIN)],
    ['XBIN', Buffer.concat([Buffer.from('XBIN\x1a'), words(80, 25, 16), PLAIN])],
  ])('one with %s shows the same', (_, file) => {
    expect(difference(PLAIN, file)).toBeNull();
  });

  test.each(['80x25', '80x43', '80x50', '40x25', '40x43'])('%s is told by its length', (size) => {
    const program = runBasic(`WIDTH ${size.replace('x', ',')}: CLS: PRINT "Hi"`);
    for (const file of [
      program.bytes(),
      bsave(0xb800, 0, program.bytes()),
      program.snapshot(),
      program.ansi(),
      program.text(),
      program.png(),
    ]) {
      expect([sizeOf(file), difference(program, file)]).toEqual([size, null]);
    }
  });

  test('a size and a code page settle what the bytes cannot', () => {
    expect(sizeOf(PLAIN, { size: '40x50' })).toBe('40x50');
    expect(rowsOf(reference('basic/RUSSIAN.BIN'), { codepage: 866 })[1]).toMatch(/^║ [А-я]+ ║$/);
  });

  test('a part of a screen stands in its place', () => {
    expect(rowsOf(bsave(0xb800, 164, Buffer.from('H\x07i\x07')))).toEqual(['', '  Hi']);
  });

  test('packed XBIN is unpacked, with its palette', () => {
    const runs = Buffer.of(0x01, 65, 7, 66, 1, 0x41, 67, 2, 3, 0x81, 4, 68, 69, 0xc1, 70, 5);
    const screen = readScreen(
      Buffer.concat([Buffer.from('XBIN\x1a'), words(8, 1, 0x0510), Buffer.alloc(48, 63), runs]),
    );
    expect([
      Buffer.from(screen.bytes()).toString('latin1'),
      screen.ansi().includes('48;2;255;255;255'),
    ]).toEqual(['A\x07B\x01C\x02C\x03D\x04E\x04F\x05F\x05', true]);
  });

  test.each([
    [reference('screens/graphics.bsv'), 'segment A000'],
    [PLAIN.subarray(0, 3998), 'wrong size'],
    [bsave(0xb800, 0, PLAIN).subarray(0, 3000), 'cut short'],
    [Buffer.alloc(0), 'empty'],
    ['x'.repeat(81), 'Line 1: more than 80 characters'],
    ['a\n日', 'Line 2: "日" is not in code page 437'],
  ])('what is no screen is refused by name (%#)', (file, message) => {
    expect(() => readScreen(file)).toThrow(message);
  });
});

describe('text', () => {
  test('ANSI has colours, bold, blink, moves and clearing', () => {
    const screen = readScreen(
      'junk\x1b[2J\x1b[H\x1b[31mR\x1b[1;5;44mB\x1b[0m\x1b[3;5Hxyz\x1b[2D\x1b[K\x1b[A\x1b[92;7mv\x1b[m\x1b]0;title\x07\x1b(0q\x1b(B',
    );
    expect(
      [
        [1, 1],
        [1, 2],
        [2, 6],
      ].map(([row, column]) => screen.cell(row, column).attribute),
    ).toEqual([0x04, 0x9c, 0x20]);
    expect(rowsOf(screen)).toEqual(['RB', '     v─', '    x']);
  });

  test('output longer than any screen scrolls', () => {
    const rows = rowsOf(Array.from({ length: 100 }, (_, at) => `\x1b[32m${at + 1}\n`).join(''));
    expect([rows.length, rows.at(-1)]).toEqual([25, '100']);
  });

  const program = runBasic('COLOR 30, 1: PRINT "╔═ Стопка ☺": COLOR 7, 0: PRINT: PRINT "end"');
  const forms = {
    text: program.text(),
    trimmed: program.text().replace(/ +$/gm, '').trimEnd(),
    ansi: program.ansi(),
    snapshot: program.snapshot(),
  };
  describe.each(Object.entries(forms))('as %s', (_, text) => {
    const ignoreColours = !/SOLIT|\[/.test(text);
    test.each([
      ['CRLF and a mark', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
      ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
      ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
      ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
      ['blank lines and a Ctrl+Z after it', Buffer.from(`${text}\n\n\x1a`)],
    ])('%s', (_name, file) => {
      expect(file).toEqualScreen(program, { ignoreColours });
      expect(difference(file, runBasic('PRINT "╔═ Стопки ☺"'))).toContain('row 1, column 9');
    });
  });

  test.each([437, 850, 866])('a snapshot holds every character and attribute of code page %i', (codepage) => {
    const chart = readScreen(
      Uint8Array.from({ length: 4000 }, (_, at) => (at * 7 + (at >> 1) * (at % 2 ? 3 : 1)) % 256),
      { codepage },
    );
    const stored = chart.snapshot();
    expect([stored.split('\n')[0], readScreen(stored).bytes()]).toEqual([
      `SOLIT screen 2, 80x25${codepage === 437 ? '' : `, code page ${codepage}`}`,
      chart.bytes(),
    ]);
  });

  test('a snapshot of release 0.1 opens whole, and is written back the same', () => {
    const stored = fixture('chart-1.screen');
    expect([readScreen(stored).bytes(), readScreen(stored).snapshot()]).toEqual([
      readScreen(reference('vga-chart.bsv')).bytes(),
      stored,
    ]);
    expect(() => readScreen(stored.replace('03|', '03|x'))).toThrow('Line 6: expected row 3 of characters');
    expect(() => readScreen(stored.replace('screen 1', 'screen 3'))).toThrow('newer SOLIT');
  });
});

function enlarged(file, across, down) {
  const small = PNG.sync.read(Buffer.from(file));
  const large = new PNG({ width: small.width * across, height: small.height * down });
  const [from, to] = [small, large].map(
    ({ data }) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4),
  );
  for (let at = 0; at < to.length; at++) {
    to[at] =
      from[Math.floor(at / large.width / down) * small.width + Math.floor((at % large.width) / across)];
  }
  return large;
}

describe('pictures', () => {
  const dump = runBasic(readListing(), { input: '617{Enter}' }).bytes();
  const POINTER = '13,41';

  test.each(['dosbox-default.png', 'dosbox-vgaonly.png'])(
    '%s equals the dump, enlarged too, and a real difference is named',
    (name) => {
      const file = reference(`screens/${name}`);
      expect(difference(dump, file)).toMatch(/^1 cell differs\n {2}row 13, column 41/);
      expect(difference(PNG.sync.write(enlarged(file, 2, 3)), dump, POINTER)).toBeNull();
      expect(difference(dump.with(160 + 26, 57), file, POINTER)).toBe(
        '1 cell differs\n  row 2, column 14: expected "9" (57) black on white (0x70), found "8" (56) black on white (0x70)',
      );
      expect(difference(openGame({ deal: 617 }), file, [POINTER, { row: 1 }, '25'])).toBeNull();
    },
  );

  test('the chart of all characters and colours is its picture, and one wrong pixel is found', () => {
    const chart = reference('vga-chart.bsv');
    const picture = enlarged(reference('vga-chart.png'), 2, 2);
    expect(difference(chart, PNG.sync.write(picture))).toBeNull();
    picture.data[4 * 1441] ^= 0xff;
    expect(difference(chart, PNG.sync.write(picture))).toMatch(
      /^1 cell differs.*\n.*row 1, column 1:.*pixels that are no character/,
    );
  });

  test('a picture alone is read into its text', () => {
    // A full block looks like a space on its colour.
    const textOf = (file) => readScreen(file).text().replaceAll('█', ' ');
    expect(textOf(reference('screens/dosbox-default.png'))).toBe(textOf(dump));
    expect(rowsOf(runBasic('PRINT "Стопка"').png())).toEqual(['Стопка']);
  });

  test('a byte after the end does no harm', () => {
    expect(
      difference(dump, Buffer.concat([reference('screens/dosbox-default.png'), Buffer.of(10)]), POINTER),
    ).toBeNull();
  });

  test.each([
    [png(header(720, 400), pixels(100)), 'holds 100 of its'],
    [png(header(720, 400), header(12000, 12000), pixels(100)), 'second header'],
    [png(header(8, 8, 1), pixels(5e6)), 'do not unpack to the size'],
    [png(header(12000, 12000), pixels(100)), 'at most 4096×4096'],
    [reference('vga-chart.png').subarray(0, 5000), 'cut short'],
  ])('a damaged one is refused (%#)', (file, message) => {
    expect(() => readScreen(file)).toThrow(message);
  });
});

test('no mutation of any form gives anything but a screen or a refusal', () => {
  const roll = dice(1);
  const packed = Buffer.concat([
    Buffer.from('XBIN\x1a'),
    words(8, 2, 0x0702),
    Buffer.alloc(48 + 512, 21),
    Buffer.of(0xcf, 65, 7),
  ]);
  const small = runBasic('WIDTH 40: COLOR 14: PRINT "Hi"');
  const files = [
    packed,
    bsave(0xb800, 160, PLAIN.subarray(0, 300)),
    small.ansi(),
    small.snapshot(),
    small.text(),
    small.png(),
    ...['plain.ans', 'plain-with-sauce.bin'].map((name) => reference(`screens/${name}`)),
  ];
  const seen = new Set();
  for (let round = 0; round < 1600 * Number(process.env.FUZZ ?? 1); round++) {
    const file = [...Buffer.from(files[round % files.length])];
    for (let count = 1 + roll(4); count > 0; count--) {
      const at = [roll(16), file.length - roll(130), roll(file.length)][roll(3)];
      file.splice(
        at,
        Number(roll(4) > 0),
        ...[
          [roll(256)],
          [...Buffer.from(`\x1b[${roll(300)};${roll(300)}${'ABCDEFGHJKLMPSTXbdfmrsu@'[roll(24)]}`)],
          [],
        ][roll(3)],
      );
    }
    try {
      const screen = readScreen(Uint8Array.from(file));
      seen.add(readScreen(screen.snapshot()).text() === screen.text());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      seen.add('refused');
    }
  }
  expect(seen).toEqual(new Set([true, 'refused']));
});

test.each([
  ['insert a line', '\x1b[2H\x1b[L', 'one||two|three'],
  ['delete a line', '\x1b[2H\x1b[M', 'one|three||'],
  ['scroll up', '\x1b[S', 'two|three||'],
  ['scroll down', '\x1b[T', '|one|two|three'],
  ['insert a character', '\x1b[2;2H\x1b[@', 'one|t wo|three|'],
  ['delete a character', '\x1b[2;2H\x1b[P', 'one|to|three|'],
  ['erase a character', '\x1b[2;2H\x1b[X', 'one|t o|three|'],
  ['erase to the end of the line', '\x1b[2;2H\x1b[K', 'one|t|three|'],
  ['erase from the start of the line', '\x1b[2;2H\x1b[1K', 'one|  o|three|'],
  ['erase to the end of the screen', '\x1b[2;2H\x1b[J', 'one|t||'],
  ['erase from the start of the screen', '\x1b[2;2H\x1b[1J', '|  o|three|'],
  ['reverse index at the top', '\x1b[H\x1bM', '|one|two|three'],
])('ANSI can %s', (_, codes, wanted) => {
  const rows = readScreen(`\x1b[0mone\r\ntwo\r\nthree${codes}`).text().split('\n').slice(0, 4);
  expect(rows.map((row) => row.trimEnd()).join('|')).toBe(wanted);
});
