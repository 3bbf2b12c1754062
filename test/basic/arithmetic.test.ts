// The edges of the number types. The recorded screens of real QBasic seldom reach them.
import { describe, expect, test } from 'vitest';
import { runBasic } from '../../src/node/index.ts';

const OVERFLOW = 'Overflow (error 6)';
const DIVISION_BY_ZERO = 'Division by zero (error 11)';

function errorOf(source: string): string | null {
  return runBasic(source).json().error;
}

describe.each([
  { type: 'INTEGER', declaration: 'DEFINT A-Z', most: 2 ** 15 - 1 },
  { type: 'LONG', declaration: 'DEFLNG A-Z', most: 2 ** 31 - 1 },
])('$type', ({ declaration, most }) => {
  const least = -most - 1;
  const start = `${declaration}: most = ${most}: least = ${least}: half = ${(most + 1) / 2}\n`;

  test.each([
    ['(most - 1) + 1', most],
    ['(least + 1) + -1', least],
    ['(least + 1) - 1', least],
    ['half * -2', least],
    ['-(least + 1)', most],
    ['ABS(least + 1)', most],
    ['(least + 1) \\ -1', most],
    ['least \\ 1', least],
  ])('%s just fits', (expression, value) => {
    const running = runBasic(`${start}x = ${expression}`);
    expect([running.state, running.variable('x')]).toEqual(['ended', value]);
  });

  describe.each([
    ['most + 1', OVERFLOW],
    ['least + -1', OVERFLOW],
    ['least - 1', OVERFLOW],
    ['most - -1', OVERFLOW],
    ['half * 2', OVERFLOW],
    ['(half + 1) * -2', OVERFLOW],
    ['-least', OVERFLOW],
    ['ABS(least)', OVERFLOW],
    [`${most} + 1`, OVERFLOW],
    ['least \\ -1', DIVISION_BY_ZERO],
    ['least MOD -1', DIVISION_BY_ZERO],
  ])('%s does not fit', (expression, error) => {
    // Only the first of these stores the value in its own type. In the rest, the operator alone can catch it.
    test.each([
      'x = VALUE',
      'wide# = VALUE',
      'x = (VALUE) * 0',
      'IF VALUE THEN CLS',
      'IF (VALUE) > 0 THEN CLS',
    ])('in %s', (statement) => {
      expect(errorOf(start + statement.replace('VALUE', expression))).toBe(error);
    });
  });

  test.each(['x = most + 1#', 'x = least - 1#', 'x = most + .5#'])(
    '%s overflows at the store',
    (statement) => {
      expect(errorOf(start + statement)).toBe(OVERFLOW);
    },
  );

  test.each([
    ['most - 1 TO most', most],
    ['least + 1 TO least STEP -1', least],
    ['most - 3 TO most - 1 STEP 2', most - 1],
  ])('NEXT overflows after the last round of %s, and leaves the counter', (range, counter) => {
    const running = runBasic(`${start}FOR i = ${range}\nrounds = rounds + 1\nNEXT`);
    expect(running.json()).toMatchObject({ line: 4, error: OVERFLOW });
    expect([running.variable('rounds'), running.variable('i')]).toEqual([2, counter]);
  });

  test.each(['most + 1# TO 0', '0 TO most + 1#', '0 TO 1 STEP most + 1#'])(
    'FOR i = %s overflows before its first round',
    (range) => {
      const running = runBasic(`${start}FOR i = ${range}\nEXIT FOR\nNEXT`);
      expect(running.json()).toMatchObject({ line: 2, error: OVERFLOW });
    },
  );
});

test.each(['big# \\ 2', '2 \\ big#', 'big# MOD 2', '1 AND big#'])(
  '%s overflows, because an operand must fit a LONG',
  (expression) => {
    expect(errorOf(`big# = 2147483648#: wide# = ${expression}`)).toBe(OVERFLOW);
  },
);

describe('a FOR of SINGLE', () => {
  function roundsOf(range: string): number {
    return runBasic(`FOR x! = ${range}: rounds% = rounds% + 1: NEXT`).variable('rounds%');
  }

  // In each the last sum lies just past the limit, and rounds to the limit itself.
  test.each(['0 TO .5 STEP .1', '0 TO -.5 STEP -.1'])('%s tests the counter as it was stored', (range) => {
    expect(roundsOf(range)).toBe(6);
  });

  // The SINGLE that is nearest to .1 lies above it, and the one nearest to .7 lies below it.
  test('its first value is rounded before it is tested', () => {
    expect(roundsOf('.7# TO .7')).toBe(1);
  });

  test('its limit is rounded', () => {
    expect(roundsOf('.1 TO .1#')).toBe(1);
  });

  // This step is a hair over half the gap above 1. As a SINGLE it is just half, and the tie goes back to 1.
  test('its step is rounded', () => {
    const running = runBasic(`FOR x! = 1 TO 2 STEP 2# ^ -24 + 2# ^ -50
rounds% = rounds% + 1
IF rounds% = 2 THEN EXIT FOR
NEXT`);
    expect(running.variable('x!')).toBe(1);
  });

  test('NEXT overflows past the largest SINGLE', () => {
    expect(errorOf('FOR x! = 3E+38 TO 3E+38 STEP 1E+38: NEXT')).toBe(OVERFLOW);
  });
});
