import { describe, expect, test } from 'vitest';
import { Program } from '../../src/basic/program.ts';
import { readSource, writeSource } from '../../src/basic/source.ts';
import { mendLookAlikes } from '../../src/listing/look-alikes.ts';
import { runBasic } from '../../src/node/index.ts';
import { reference } from '../support/tables.ts';

const shown = (source, options) => runBasic(source, options).text().replace(/ +$/gm, '').trimEnd();

describe('a source as people have it', () => {
  const text = '\' Стопка\nprint "Стопка ═"; len("я")\n';
  const utf16 = Buffer.from(text, 'utf16le');
  test.each([
    ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-8 that holds a replacement character', Buffer.from(`' \ufffd\n${text}`)],
    ['carriage returns', Buffer.from(text.replaceAll('\n', '\r'))],
    ['doubled carriage returns', Buffer.from(text.replaceAll('\n', '\r\r\n'))],
    ['UTF-16', Buffer.concat([Buffer.of(0xff, 0xfe), utf16])],
    ['big-endian UTF-16', Buffer.concat([Buffer.of(0xff, 0xfe), utf16]).swap16()],
    ['Ctrl+Z and what follows it', Buffer.from(`${text}\x1a@#garbage`)],
    ['no-break spaces', text.replace('print ', 'print\u00a0')],
  ])('%s', (_, file) => {
    expect(shown(file)).toBe('Стопка ═ 1');
  });

  test('UTF-16 without its mark is refused, and not run as something else', () => {
    expect(() => runBasic(utf16)).toThrow('not a text file');
  });

  test('its download is code page 866 with DOS line ends', () => {
    const file = writeSource(readSource(text));
    expect([file.subarray(0, 10), shown(file, { codepage: 866 })]).toEqual([
      Uint8Array.of(39, 32, 0x91, 0xe2, 0xae, 0xaf, 0xaa, 0xa0, 13, 10),
      'Стопка ═ 1',
    ]);
  });

  test('a source in Windows-1251 runs in code page 866', () => {
    const running = runBasic(reference('basic/russian-1251.bas'), { codepage: 1251 });
    expect([running.text().trim(), running.bytes()[0]]).toEqual(['Привет, школа', 0x8f]);
  });

  test('a Cyrillic look-alike is named, and mending leaves strings and comments alone', () => {
    expect(() => runBasic(reference('basic/TYPED.BAS'))).toThrow(
      'Line 3: Syntax error: the Cyrillic letter "Т" in column 12',
    );
    const { text: typed } = readSource(reference('basic/TYPED.BAS'));
    expect([shown(mendLookAlikes(typed)), mendLookAlikes(typed).split('\n')[0]]).toEqual([
      'Стопка 1\nСтопка 2\nСтопка 3',
      typed.split('\n')[0],
    ]);
    expect(mendLookAlikes('РRINТ “ТО” ‘ ТО\nRЕМ ТО\nх = 1О')).toBe('PRINT "ТО" \' ТО\nREM ТО\nx = 10');
  });

  test.each([0xfc, 0xff])('a tokenised file (%i) is refused with how to save it', (mark) => {
    expect(() => runBasic(Uint8Array.of(mark, 0, 1, 0))).toThrow('save it as Text');
  });
});

test.each([
  ['PRINT 1 +', 'Line 1: Syntax error: expected an expression at the end of the line (error 2)'],
  ['CLS\nNEXT', 'Line 2: NEXT without FOR (error 1)'],
  ['FOR i = 1 TO 2\nCLS', 'Line 1: FOR without NEXT (error 26)'],
  ['CLS\nIF 1 THEN\nCLS', 'Line 2: Block IF without END IF'],
  ['CLS\nGOTO away', 'Line 2: Label not defined: AWAY (error 8)'],
  ['a$ = 1', 'Type mismatch (error 13)'],
  ['CALL Greet(1)', 'Subprogram not defined: GREET (error 35)'],
  ['Greet 1', 'Syntax error: GREET is no statement and no SUB (error 2)'],
  ['DIM n\nDIM n', 'Line 2: Duplicate definition: n (error 10)'],
  ['DIM a(20000)', 'Line 1: Subscript out of range (error 9)'],
  ['REDIM a(2)\nREDIM a(2, 2)', 'Line 2: Wrong number of dimensions: a'],
  ['DECLARE SUB S (a, b)\nSUB S (a)\nEND SUB', 'Line 1: Argument-count mismatch: S (error 37)'],
  ['S 1, 2\nSUB S (a)\nEND SUB', 'Argument-count mismatch'],
  ['S a%\nSUB S (a)\nEND SUB', 'Parameter type mismatch'],
  ['PRINT "日"', '"日" is not in code page 437'],
  [`PRINT ${'('.repeat(5000)}`, 'Expression too complex'],
  [`PRINT 1${'+x'.repeat(5000)}`, 'Expression too complex'],
  [`${'IF 1 THEN '.repeat(5000)}CLS`, 'Expression too complex'],
  ['x'.repeat(2 ** 20 + 1), 'at most 1 MB'],
])('what QBasic would not load is refused (%#)', (source, message) => {
  expect(() => runBasic(source)).toThrow(message);
});

test.each([
  ['CLS\nPRINT 1 \\ 0', 2, 'Division by zero (error 11)'],
  ['a$ = "x": DO: a$ = a$ + a$: LOOP', 1, 'Out of string space (error 14)'],
  ['DIM a$(1000): FOR i = 0 TO 1000: a$(i) = SPACE$(32000): NEXT', 1, 'Out of string space (error 14)'],
  ['n = 7999: DIM a#(n), b#(n), c#(n)', 1, 'Out of memory (error 7)'],
  ['m% = -32768: PRINT m% \\ -1', 1, 'Division by zero (error 11)'],
  ['again: GOSUB again', 1, 'Out of stack space (error 28)'],
  ['PRINT F(1)\nFUNCTION F (n)\nF = F(n)\nEND FUNCTION', 3, 'Out of stack space (error 28)'],
  ['OPEN "a" FOR OUTPUT AS 1: DO: PRINT #1, SPACE$(30000): LOOP', 1, 'Disk full (error 61)'],
  ['DO: n = n + 1: OPEN HEX$(n) FOR OUTPUT AS 1: CLOSE: LOOP', 1, 'Disk full (error 61)'],
  ['OPEN "a" FOR BINARY AS 1: PUT 1, 2000000000, a', 1, 'Disk full (error 61)'],
  ['ON ERROR GOTO h\nERROR 53\nh: ON ERROR GOTO 0', 2, 'File not found (error 53)'],
  ['ON ERROR GOTO h: SCREEN 13\nh: RESUME NEXT', 1, 'The graphics mode SCREEN 13 is not supported'],
  ['IF 0 THEN SHELL\nLINE (0, 0)-(1, 1)', 2, 'The graphics statement LINE is not supported'],
  ['PRINT POINT(1, 1)', 1, 'POINT is not supported'],
  ['RUN "OTHER"', 1, 'RUN of another file is not supported'],
  ['OPEN "COM1:300" AS 1', 1, 'The device COM1 is not supported'],
  ['WIDTH "LPT1:", 80', 1, 'The device LPT1 is not supported'],
  ['OPEN "CON" FOR INPUT AS 1', 1, 'The device CON FOR INPUT is not supported'],
  ['c$ = CHR$(&HF): CALL ABSOLUTE(SADD(c$))', 1, 'The machine instruction 0Fh is not supported'],
  [
    'c$ = CHR$(&HEB) + CHR$(&HFE): CALL ABSOLUTE(SADD(c$))',
    1,
    'Machine code that runs on for 100000 instructions is not supported',
  ],
])('%s stops at its limit', (source, line, error) => {
  expect(runBasic(source).json()).toEqual({ state: 'error', line, error, columns: 80, rows: 25 });
});

describe('input and time', () => {
  test('a program rests until it is given more, and its variables can be read', () => {
    const running = runBasic(
      'TYPE P\nx AS INTEGER\nEND TYPE\nDIM t(1 TO 2) AS P\nINPUT "Name"; n$\nt(2).x = 7: Ask 5\nSUB Ask (depth)\nDO: LOOP UNTIL INKEY$ = "{"\nEND SUB',
    );
    expect([running.state, running.line]).toEqual(['waiting', 5]);
    running.type('Ann{Enter}');
    expect(['n$', 'depth', 't', 't(2).x'].map(running.variable)).toEqual(['Ann', 5, [{ x: 0 }, { x: 7 }], 7]);
    expect(() => running.variable('t(3)')).toThrow('no variable');
    expect(() => running.type('{Entr}')).toThrow('"{Entr}" is no key');
    expect(running.type('{{}').state).toBe('ended');
  });

  test('the clock is its own, and an endless loop ends with it', () => {
    expect(shown('SLEEP 50: PRINT DATE$; " "; TIME$')).toBe('01-01-1992 00:00:50');
    const running = runBasic('DO: n& = n& + 1: LOOP', { seconds: 2 });
    expect([running.state, Math.round(running.variable('n&') / 1e4)]).toEqual(['running', 10]);
  });

  test('TIMER is a SINGLE, so it equals a SINGLE that has just taken it', () => {
    const running = runBasic('SLEEP 1: wide# = TIMER: narrow! = TIMER: same% = narrow! = TIMER');
    // A whole number of quarters would fit a SINGLE without rounding.
    expect(running.variable('wide#') % 0.25).not.toBe(0);
    expect([running.variable('wide#'), running.variable('same%')]).toEqual([running.variable('narrow!'), -1]);
  });

  test('a wait that is skipped ends when one that is run would', () => {
    const ticksOf = (body) => shown(`t = TIMER: DO: ${body}: LOOP UNTIL TIMER - t > 3: PRINT TIMER`);
    expect(ticksOf('k$ = ""')).toBe(ticksOf('n = n + 1'));
  });

  test('a program that is only loaded is driven by ticks, and takes a key at once after a wait', () => {
    const game = 'DO: frame& = frame& + 1: PRINT frame&: LOOP UNTIL LEN(INKEY$) OR TIMER > 2: at = TIMER';
    const running = runBasic(game, { start: false });
    expect(running.variable('frame&')).toBe(0);
    expect(running.wait(18).state).toBe('running');
    expect([running.type('{Alt+X}').state, Math.round(running.variable('at'))]).toEqual(['ended', 1]);
    expect(() => running.wait(-1)).toThrow('needs a whole number of ticks');
  });

  test("a tone that a program makes through the speaker's ports is heard until it ends it", () => {
    const program = new Program(
      readSource('OUT 67, 182: OUT 66, 152: OUT 66, 10: OUT 97, 3: SLEEP 1: OUT 97, 0: SLEEP 1'),
    );
    const heard = [];
    program.machine.speaker.onSound = (hertz) => heard.push(Math.round(hertz));
    while (!program.isOver) program.runTick();
    expect(heard).toEqual(Array(19).fill(440));
  });

  test('a trapped key runs its handler and never reaches INKEY$', () => {
    expect(
      shown(
        'ON KEY(11) GOSUB up: KEY(11) ON\nDO: k$ = INKEY$: LOOP UNTIL k$ <> "": PRINT k$: END\nup: PRINT "up": RETURN',
        { input: '{Up}a' },
      ),
    ).toBe('up\na');
  });

  test('a mouse routine of another shape sees the buttons', () => {
    const code = '55 89 E5 B8 03 00 CD 33 8B 7E 0A 89 1D 8B 7E 08 89 0D 8B 76 06 89 14 5D CA 06 00'
      .replace(/\w+/g, '&H$&')
      .replaceAll(' ', ',');
    const source = `DEFINT A-Z: FOR i = 1 TO 27: READ b: c$ = c$ + CHR$(b): NEXT\nDO: CALL ABSOLUTE(k, x, y, SADD(c$)): LOOP UNTIL k\nPRINT k; y \\ 8 + 1; x \\ 8 + 1\nDATA ${code}`;
    expect(shown(source, { input: '{RightClick 7,31}' })).toBe(' 2  7  31');
  });
});

test("a SUB's local strings and numbers start empty at each call", () => {
  expect(shown('Add\nAdd\nSUB Add\nt$ = t$ + "x": n = n + 1: PRINT t$; n\nEND SUB')).toBe('x 1\nx 1');
});
