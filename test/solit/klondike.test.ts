import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { shuffle } from '../../src/solit/deal.ts';
import { allCards } from '../../src/table/stacks.ts';
import { sit } from '../support/player.ts';
import { position, reference } from '../support/tables.ts';

test.each(reference('solit-deals.txt').toString().trim().split('\n').slice(1))(
  'the shuffle is QBasic’s: %s',
  (line) => {
    const [deal, codes] = line.split(': ');
    expect(shuffle(Number(deal)).slice(1).join(' ')).toBe(codes);
  },
);

test('the deal fills stacks and ptrs from 1, with only the last card of a column face up', () => {
  const { stacks, ptrs } = openGame({ deal: 1 });
  expect(ptrs.slice(1)).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 0, 0, 0, 0, 24]);
  expect([stacks[1][1], stacks[2][1], stacks[2][2], stacks[13][24]]).toEqual([45, -29, 49, -2]);
});

describe('the eight rules', () => {
  // The last column is how many cards move, or the rule that refuses them.
  test.each([
    ['1: the next of the suit, from a column', { 1: '2H', 9: 'AH' }, '1-9', 1],
    ['1: from the waste', { 8: '2S', 12: 'AS' }, '8-12', 1],
    ['1: not another suit', { 1: '2D', 9: 'AH' }, '1-9', 'rule 1'],
    ['1: no gap in rank', { 1: '3H', 9: 'AH' }, '1-9', 'rule 1'],
    ['1: not the ace whose code follows the king', { 1: 'AD', 9: 'KH' }, '1-9', 'rule 1'],
    ['1: not from another foundation', { 9: 'AH' }, '9-10', 'rule 1'],
    ['2: any ace on any empty foundation', { 1: 'AS' }, '1-10', 1],
    ['2: nothing else', { 1: '2S' }, '1-10', 'rule 2'],
    ['3: one lower and the other colour', { 1: '8D', 2: '9C' }, '1-2', 1],
    ['3: from a foundation', { 9: 'AH 2H', 2: '3S' }, '9-2', 1],
    ['3: not the same colour', { 1: '8D', 2: '9H' }, '1-2', 'rule 3'],
    ['3: not two lower', { 1: '7D', 2: '9C' }, '1-2', 'rule 3'],
    ['3: not a king on an ace', { 1: 'KD', 2: 'AC' }, '1-2', 'rule 3'],
    ['4: a whole run', { 1: '-2C 9H 8S 7D', 2: 'TC' }, '1-2', 3],
    ['4: part of a run', { 1: '9H 8S 7D', 2: '9D' }, '1-2', 2],
    ['4: no face-down card', { 1: '-9H 8S', 2: 'TC' }, '1-2', 'rule 3'],
    ['4: no run from the waste', { 8: '9H 8S', 2: 'TC' }, '8-2', 'rule 3'],
    ['5: a face-down top card turns', { 4: '-9H' }, '4-4', 1],
    ['5: a face-up one does not', { 4: '9H' }, '4-4', 'rule 5'],
    ['5: nothing goes on it before', { 1: '8S', 4: '-9H' }, '1-4', 'rule 5'],
    ['6: a king and its run', { 1: '-2C KH QS' }, '1-2', 2],
    ['6: nothing else', { 1: 'QS' }, '1-2', 'rule 6'],
    ['7: one card', { 13: '-2C -3C' }, '13-8', 1],
    ['7: not from an empty stock', { 8: '2C' }, '13-8', 'rule 7'],
    ['7: only to the waste', { 13: '-KC' }, '13-1', 'rule 7'],
    ['8: all of the waste', { 8: '2C 3C 4C' }, '8-13', 3],
    ['8: not while the stock has cards', { 8: '2C', 13: '-3C' }, '8-13', 'rule 8'],
  ])('%s', (_, stacks, text, expected) => {
    const { game, table } = position(stacks);
    const ruling = game.readMove(table, text);
    expect(ruling.kind === 'move' ? ruling.move.count : `rule ${ruling.rule}`).toBe(expected);
  });

  test('4: a run does not go to a foundation', () => {
    const player = sit({ session: position({ 1: '2H AS', 9: 'AH' }) });
    player.click(1, 1);
    player.click(9);
    expect([player.moves, player.status()]).toEqual(['', expect.stringContaining('2♥ is covered')]);
  });

  test('5: the game leaves the turning to the player', () => {
    const player = sit({ session: position({ 1: '-2C AS' }) });
    player.keys('1', 'f');
    expect(allCards(player.session.table)[0]).toEqual([-28]);
  });

  test('8: the cards come out in the same order, pass after pass', () => {
    const pass = '13-8 '.repeat(24);
    expect(openGame({ moves: `${pass} 8-13 `.repeat(5) + pass }).stacks).toEqual(
      openGame({ moves: pass }).stacks,
    );
  });
});

describe('the click table', () => {
  const TABLE = { 1: '-2C 9H 8S', 2: 'TC', 3: '-4D', 8: '5C 7D', 9: 'AH', 13: '-KD' };
  const bare = { row: 20, column: 40 };
  test.each([
    ['the stock deals', [[13]], '13-8', null, 'turn'],
    ['the empty stock takes the waste back', [[13], [13]], '13-8 8-13', null, 'turn'],
    ['a face-down top card turns', [[3]], '3-3', null, 'turn'],
    ['a covered card becomes the source', [[1, 2]], '', { stack: 1, index: 2 }, 'pick'],
    ['so does the waste', [[8]], '', { stack: 8, index: 2 }, 'pick'],
    ['and a foundation', [[9]], '', { stack: 9, index: 1 }, 'pick'],
    ['an empty place does nothing', [[4], [10]], '', null, undefined],
    ['the source again cancels', [[2], [2]], '', null, 'pick'],
    ['a receiver takes the run', [[1, 2], [2]], '1-2', null, 'move'],
    ['any card of the receiver will do', [[8], [1, 2]], '8-1', null, 'move'],
    ['a wrong stack is refused', [[2], [9]], '', { stack: 2, index: 1 }, 'refusal'],
    ['so is the stock', [[8], [13]], '', { stack: 8, index: 2 }, 'refusal'],
    ['and a face-down card', [[2], [3]], '', { stack: 2, index: 1 }, 'refusal'],
    ['and another card of the same stack', [[1, 2], [1]], '', { stack: 1, index: 2 }, 'refusal'],
  ])('%s', (_, clicks, moves, source, tune) => {
    const player = sit({ session: position(TABLE) });
    for (const place of clicks) player.click(...place);
    player.clickCell(bare);
    expect([player.moves, player.session.source, player.sounds.at(-1)]).toEqual([moves, source, tune]);
  });

  test('the marker stands left of the first row, and a refusal says why and how to let go', () => {
    const game = openGame({ deal: 617 }).click(5, 15).click(2, 21);
    expect(game.cell(2, 12).code).toBe(16);
    expect(game.text().split('\n')[24]).toMatch(
      /8♠ is not one rank below 6♣\. Click 8♠ to let go\..*Deal 617 {2}Moves 0/,
    );
  });
});

test('after any clicks there are 52 distinct cards, and the tableau is in legal order', () => {
  const click = fc.tuple(
    fc.integer({ min: 2, max: 18 }),
    fc.constantFrom(4, 13, 21, 29, 37, 45, 53, 61, 69, 73),
  );
  const isRed = (card) => card <= 26;
  let moved = 0;
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e6 }),
      fc.array(click, { minLength: 400, maxLength: 900 }),
      (deal, clicks) => {
        const game = openGame({ deal });
        for (const [row, column] of clicks) {
          const hadSource = game.source;
          game.click(column > 4 && column < 69 ? 2 + (row % 5) : row, column);
          if (hadSource && game.source) game.press('Escape');
        }
        const { stacks, moves } = game.json();
        moved += moves.match(/\b[1-8]-[1-7]\b/g)?.length ?? 0;
        expect(
          stacks
            .flat()
            .map(Math.abs)
            .sort((a, b) => a - b),
        ).toEqual(Array.from({ length: 52 }, (_, at) => at + 1));
        for (const column of stacks.slice(0, 7)) {
          column.slice(1).forEach((card, at) => {
            const below = column[at];
            expect(
              below < 0 ||
                (card > 0 && (below - 1) % 13 === ((card - 1) % 13) + 1 && isRed(card) !== isRed(below)),
            ).toBe(true);
          });
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
  expect(moved).toBeGreaterThan(100);
});
