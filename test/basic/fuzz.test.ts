import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { KEYWORDS } from '../../src/basic/syntax/keywords.ts';
import { dice } from '../../src/listing/verify/cases.ts';
import { InputError, runBasic } from '../../src/node/index.ts';
import { reference } from '../support/tables.ts';

const OWN = readdirSync('test/reference/basic')
  .filter((file) => file.endsWith('.BAS'))
  .map((file) => reference(`basic/${file}`).toString('latin1'))
  .filter((text) => /\d/.test(text));
const PIECES = [...KEYWORDS, ...'()",:;=#$%&-.\n\'', '0', '-1', '32767', '65536', '1E38', '""', 'a$', 'v(1)'];
const ROUNDS = Number(process.env.FUZZ ?? 1);

/** The state that it came to, or `refused`. Anything else that is thrown fails the test. */
function outcome(source) {
  try {
    const running = runBasic(source, { input: '1{Enter}{Click 2,13}{Up}', seconds: 0.5, codepage: 437 });
    running.snapshot();
    return running.state;
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw new Error(`${error?.stack ?? JSON.stringify(error)}\n${source.length < 3000 ? source : ''}`);
  }
}

test.each([1, 2, 3])('no mutation of our programs gives a stack trace or a hang (seed %i)', (seed) => {
  const roll = dice(seed);
  const seen = new Set();
  for (let round = 0; round < 400 * ROUNDS; round++) {
    const tokens = (round % 20 === 0 ? readListing() : OWN[roll(OWN.length)]).match(/[\w.$%&!#]+|\s+|./gs);
    for (let count = 1 + roll(2); count > 0; count--) {
      const numbers = tokens.flatMap((token, at) => (/^\d/.test(token) ? at : []));
      if (roll(2) === 0) {
        tokens[numbers[roll(numbers.length)]] = ['0', '-1', '255', '32767', '65536', '1E38', '.5'][roll(7)];
      } else {
        tokens.splice(
          roll(tokens.length),
          roll(3),
          ...[[], [PIECES[roll(PIECES.length)]], [tokens[roll(tokens.length)]]][roll(3)],
        );
      }
    }
    seen.add(outcome(tokens.join('').replace(/[^\n -~]/g, '')));
  }
  expect([...seen]).toEqual(expect.arrayContaining(['refused', 'ended', 'error', 'waiting']));
});

test('nor does any built-in with any arguments', () => {
  const roll = dice(4);
  const values = [
    '0',
    '-1',
    '1',
    '2',
    '255',
    '32767',
    '1E38',
    '""',
    '"a"',
    'a$',
    'n%',
    'v(1)',
    'SPACE$(32767)',
    '#1',
    '',
  ];
  const seen = new Set();
  for (let round = 0; round < 12 * ROUNDS; round++) {
    for (const keyword of KEYWORDS) {
      const list = Array.from({ length: roll(4) }, () => values[roll(values.length)]).join(', ');
      seen.add(
        outcome(
          `OPEN "f" FOR ${['RANDOM', 'BINARY', 'OUTPUT'][roll(3)]} AS 1\n${round % 2 ? `PRINT ${keyword}(${list})` : `${keyword} ${list}`}`,
        ),
      );
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['refused', 'ended', 'error']));
});

test('nor does any mutation of the mouse routine', () => {
  const roll = dice(5);
  const routine = Buffer.from(
    '5589E58B5E0C8B078B5E088B0F8B5E068B178B5E0A8B1FCD33538B5E0C89078B5E08890F8B5E0689178B5E0A8F075DCA0800',
    'hex',
  );
  const seen = new Set();
  for (let round = 0; round < 600 * ROUNDS; round++) {
    const bytes = Buffer.from(routine);
    for (let count = 1 + roll(4); count > 0; count--) bytes[roll(bytes.length)] = roll(256);
    seen.add(
      outcome(
        `DEFINT A-Z: FOR i = 1 TO ${bytes.length}: READ b: c$ = c$ + CHR$(b): NEXT\nS c$: PRINT c$\nDATA ${[...bytes]}\nSUB S (c$)\na = 3: CALL ABSOLUTE(a, b, c, d, SADD(c$)): PRINT a; c$\nEND SUB`,
      ),
    );
  }
  expect([...seen].sort()).toEqual(['ended', 'error']);
});
