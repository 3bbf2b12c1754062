import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { DEFAULT_SETUP } from '../../src/session/play/games.ts';
import { goTo, openSession, play, writeMoves } from '../../src/session/play/session.ts';
import { allCards } from '../../src/table/stacks.ts';
import { written } from '../../src/words/phrase.ts';
import { sit } from '../support/player.ts';
import { FREECELL_SOLUTIONS, LONG_COLUMN, NEARLY_STUCK, position } from '../support/tables.ts';

const game = 'freecell';

test.each(FREECELL_SOLUTIONS)(
  'deal $deal is Microsoft’s, and fc-solve’s solution wins it',
  ({ deal, board, moves }) => {
    expect(openGame({ game, deal }).stacks).toEqual(openGame({ game, board }).stacks);
    const won = openGame({ game, deal, supermoves: true, moves });
    expect([won.status, won.moves]).toEqual(['won', moves]);
  },
);

test('a Spanish deal is 40 cards in 8 columns of 5, and never changes', () => {
  const dealt = openGame({ game, deck: 'spanish', deal: 1 });
  expect(dealt.ptrs.slice(1, 9)).toEqual(Array(8).fill(5));
  // rand() from seed 1 gives 41 and 18467: card 41 mod 40, then card 18467 mod 39.
  expect(
    dealt
      .board()
      .split('\n')
      .slice(2, 4)
      .map((line) => line.split(' ')[1]),
  ).toEqual(['1C', '6O']);
});

const FULL = { 9: 'KH', 10: 'KD', 11: 'KC', 12: 'KS' };
const RUN = '9H 8S 7D 6C 5H';
const spanish = { deck: 'spanish' };
const supermoves = { supermoves: true };

test.each([
  ['a card goes on the other colour', { 1: '8S', 2: '9H' }, '12', 1],
  ['not on its own', { 1: '8D', 2: '9H' }, '12', '8♦ and 9♥ are the same colour'],
  ['an empty column takes any card', { 1: RUN }, '12', 1],
  ['or a run', { 1: RUN }, '12v3', 3],
  ['n cards need n - 1 cells', { 1: RUN, 2: 'TS' }, '12', 5],
  ['and no fewer', { 1: RUN, 2: 'TS', 9: 'KH', 10: 'KD' }, '12', '5 cards need 4 free cells; you have 2'],
  ['supermoves count empty columns', { 1: RUN, 2: 'TS', ...FULL }, '12', 5, supermoves],
  [
    'but not the receiver',
    { 1: RUN, 3: 'AH', 4: 'AD', 5: 'AC', 6: 'AS', 7: '2H', ...FULL },
    '12v3',
    '3 cards are too many; there is room for 2',
    supermoves,
  ],
  ['only a run moves together', { 1: '9H 8H' }, '12v2', 'The cards on 9♥ are not a run'],
  ['a cell takes one card', { 1: '8S', 9: 'KH' }, '1a', 'A cell holds only one card'],
  ['cell to cell is a move', { 9: 'KH' }, 'ad', 1],
  ['a foundation builds from the ace', { 1: '2S' }, '1h', 'An empty foundation takes only an ace'],
  ['its top card comes back to a cell', { 16: 'AS 2S' }, 'zb', 1],
  ['or to a column', { 13: 'AH', 5: '2C' }, 'w5', 1],
  ['Spanish cards build on any other suit', { 1: '4O', 2: '5C' }, '12', 1, spanish],
  ['not on their own', { 1: '4O', 2: '5O' }, '12', '4☼ and 5☼ are the same suit', spanish],
  ['the 7 goes on the sota', { 1: '7B', 2: '10E' }, '12', 1, spanish],
  ['and the sota home on the 7', { 1: '10O', 13: '7O' }, '1h', 1, spanish],
])('%s', (_, stacks, text, expected, setup = {}) => {
  const session = position(stacks, { game, ...setup });
  const ruling = session.game.readMove(session.table, text);
  expect(ruling.kind === 'move' ? ruling.move.count : written(ruling.reason)).toBe(expected);
});

test.each([
  ['the source card decides how many move', [1, 3], [3], '13v3'],
  ['the last card takes the run that the receiver needs', [1, 5], [2], '12'],
  ['but goes alone into an empty column', [1, 5], [3], '13'],
  ['any foundation sends a card to its own', [4], [13], '4h'],
  ['a higher source is not shortened', [1, 1], [2], ''],
])('%s', (_, source, receiver, moves) => {
  const player = sit({ session: position({ 1: RUN, 2: '9D', 4: 'AS' }, { game }) });
  player.click(...source);
  player.click(...receiver);
  expect(player.moves).toBe(moves);
});

test('a game with no move left is lost, and offers undo, restart and a new deal', () => {
  const stuck = openGame({ game, board: NEARLY_STUCK });
  expect(stuck.status).toBe('playing');
  expect(stuck.play('1a').status).toBe('lost');
  expect(stuck.text()).toMatch(/No moves remain[\s\S]*Undo.*Restart.*New deal/);
  expect(stuck.press('u').status).toBe('playing');
});

test('a game is not lost while a card can come back from a foundation', () => {
  const columns = Object.fromEntries(
    ['QH', 'QD', 'QC', 'QS', '8H', '8D', '8C', '2S'].map((card, at) => [at + 1, card]),
  );
  const statusWith = (home) => sit({ session: position({ ...columns, ...FULL, ...home }, { game }) }).text();
  expect(statusWith({ 13: 'AH' })).not.toContain('No moves');
  expect(statusWith({ 15: 'AC' })).toContain('No moves');
});

test('each of 19 cards in a column shows and takes a click', () => {
  const rows = openGame({ game, board: LONG_COLUMN }).text().split('\n');
  const signs = 'A♦ A♣ A♥ 2♥ 2♣ 3♣ K♠ Q♥ J♠ 10♥ 9♠ 8♥ 7♠ 6♥ 5♠ 4♥ 3♠ 2♦ A♠'.split(' ');
  signs.forEach((sign, at) => {
    expect(rows[5 + at].slice(5, 12)).toContain(sign);
    expect(openGame({ game, board: LONG_COLUMN }).click(6 + at, 8).source).toEqual({
      stack: 1,
      index: at + 1,
    });
  });
});

test.each(['french', 'spanish'])(
  'random play keeps the %s deck whole, writes itself back and undoes',
  (deck) => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1e6 }),
        fc.boolean(),
        fc.array(fc.nat(), { minLength: 60, maxLength: 150 }),
        (deal, supermoves, picks) => {
          const setup = { game, deck, deal, supermoves };
          const session = openSession({ ...DEFAULT_SETUP, ...setup });
          const dealt = allCards(session.table);
          for (const pick of picks) {
            const moves = [...session.game.legalMoves(session.table)];
            if (moves.length > 0) play(session, moves[pick % moves.length]);
          }
          const stacks = allCards(session.table);
          expect(stacks.flat().sort()).toEqual(dealt.flat().sort());
          expect(Math.max(...stacks.slice(8, 12).map((cell) => cell.length))).toBeLessThan(2);
          stacks.slice(12).forEach((home, suit) => {
            expect(home).toEqual(home.map((_, at) => 13 * suit + at + 1));
          });
          const replayed = openGame({ ...setup, moves: writeMoves(session) });
          expect(replayed.json().stacks).toEqual(stacks);
          expect(openGame({ game, board: replayed.board() }).json().stacks).toEqual(stacks);
          goTo(session, 0);
          expect(allCards(session.table)).toEqual(dealt);
        },
      ),
      { seed: 2, numRuns: 40 },
    );
  },
);

describe('boards', () => {
  const { board } = FREECELL_SOLUTIONS[0];
  const columns = board.split('\n').map((line) => line.split(' '));
  const across = columns[0]
    .map((_, row) => columns.flatMap((column) => column[row] ?? []).join(' '))
    .join('\n');
  const signs = (text, after = '') =>
    text.replace(/[HDCS]\b/g, (suit) => '♥♦♣♠'['HDCS'.indexOf(suit)] + after);

  test.each([
    ['CRLF and a BOM', `\ufeff${board.replaceAll('\n', '\r\n')}\r\n`],
    ['lower case and 10', board.replaceAll('T', '10').toLowerCase()],
    ['suit signs', signs(board)],
    ['emoji', signs(board, '\ufe0f')],
    ['signs with no spaces', signs(board).replaceAll(' ', '')],
    ['tabs', board.replaceAll(' ', '\t')],
    ['commas', board.replaceAll(' ', ', ')],
    ['no-break spaces', board.replaceAll(' ', '\u00a0')],
    ['a terminal’s colours', board.replace(/\S[HD]/g, '\x1b[1;31m$&\x1b[0m')],
    [
      'numbered columns',
      `FC:\nColumns:\n${columns.map((cards, at) => `${at + 1}. ${cards.join(' ')}`).join('\n')}`,
    ],
    ['blank lines', board.replaceAll('\n', '\n\n')],
    ['a title', `FreeCell game #1\n\n${board}`],
    ['a title with a colon', `Deal 1:\n${board}`],
    ['rows across', `Game #1\n${across}`],
    ['rows across under column numbers', `1 2 3 4 5 6 7 8\n${across}`],
    ['colons and empty headers', `Founds: H-0 C-0 D-0 S-0\nFC:\n${board.replace(/^/gm, ': ')}`],
    ['a quoted code block', `> \`\`\`\n${board.replace(/^/gm, '> ')}\n> \`\`\``],
  ])('one with %s reads like a clean one', (_, pasted) => {
    expect(openGame({ game, board: pasted }).stacks).toEqual(openGame({ game, deal: 1 }).stacks);
  });

  test.each([
    [board.replace('9C', 'JD'), 'Line 2: JD is doubled; it is on line 1 too. Missing: 9C.'],
    [board.replace(' 9C', ''), 'The board on lines 1-8 lacks 9C.'],
    [board.replace('9C', '9X'), 'Line 2: "9X" is not a card of this deck.'],
    [`Foundations: H-A\n${board}`, 'Line 8: AH is doubled; it is on line 1 too.'],
    [`Freecells: - - - - AH\n${board}`, 'Line 1: There are only 4 cells.'],
    [`${board}\nAH`, 'Line 9: A board has 8 columns'],
    [LONG_COLUMN.replace('AD', '3H AD').replace('3H 3D', '3D'), 'Line 1: This column could grow past'],
    ['hello', 'The board holds no cards.'],
  ])('a bad one is refused by name and line (%#)', (bad, message) => {
    expect(() => openGame({ game, board: bad })).toThrow(message);
  });
});
