import { describe, expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { openGame } from '../../src/node/index.ts';
import { takeText } from '../../src/shell/index.ts';
import { sit } from '../support/player.ts';
import { reference } from '../support/tables.ts';

const file = (name) => reference(`freecell/${name}`).toString();
const freecell = (options) => openGame({ game: 'freecell', supermoves: true, ...options });

describe('boards', () => {
  test.each([
    ['blank-column.board', file('blank-column.expected')],
    ['blank-column-drawn.board', file('blank-column.expected')],
    ['rows-across.board', file('rows-across.expected')],
    ['deal-617-on-one-line.board', freecell({ deal: 617 }).board()],
  ])('%s is read rightly, pasted too', (name, expected) => {
    const player = sit();
    takeText(player.shell, file(name).replaceAll('\n', '\r\n'));
    expect([freecell({ board: file(name) }).board(), player.session.game.setup.board]).toEqual([
      expected,
      expected,
    ]);
  });

  test('a numbered deal whose columns a chat has joined is that deal', () => {
    const board = freecell({ deal: 31999 }).board();
    expect(freecell({ board: board.split('\n').slice(2).join('').replaceAll(':', '') }).board()).toBe(board);
  });

  test('foundations may be written rank first, and a won Spanish board reads back', () => {
    expect(
      freecell({ board: file('blank-column.board').replace('H-0 D-4 C-3 S-2', '4-D 3-C 2-S') }).board(),
    ).toBe(file('blank-column.expected'));
    const spanish = freecell({ deck: 'spanish', deal: 7 });
    expect(freecell({ board: spanish.play(spanish.solve().moves).board() }).status).toBe('won');
  });

  test('no position of a game, in columns or in rows, is ever read as another', () => {
    const roll = dice(1);
    const counts = { right: 0, asked: 0 };
    for (let deal = 1; deal <= 12; deal++) {
      const game = freecell({ deal });
      for (const move of game.solve().moves.split(' ')) {
        const board = game.play(move).board();
        const [homes, cells, ...columns] = board.trimEnd().split('\n');
        const cards = columns.map((column) => column.split(' ').slice(1));
        const gap = [' ', '  ', '\t'][roll(3)];
        const across = Array.from({ length: 19 }, (_, row) =>
          cards
            .map((column) => column[row] ?? (gap === '\t' ? '' : '  '))
            .join(gap)
            .trimEnd(),
        );
        for (const lines of [cards.map((column) => column.join(' ')), across]) {
          try {
            expect(freecell({ board: [homes, cells, ...lines].join('\n') }).board(), lines.join('\n')).toBe(
              board,
            );
            counts.right += 1;
          } catch (error) {
            if (!error.message.includes('They are different games')) throw error;
            counts.asked += 1;
          }
        }
      }
    }
    expect(counts.asked).toBeLessThan(counts.right / 20);
  });

  test('where both readings are possible, the user chooses', () => {
    const board = 'Foundations: H-J D-K C-Q S-K\nKH KC\nQH';
    const columnsOf = (text) => text.split('\n').slice(2, 4).join();
    expect(() => freecell({ board })).toThrow('Put a line "Columns:" or "Rows:" above it');
    expect(columnsOf(freecell({ board: `Columns:\n${board}` }).board())).toBe(': KH KC,: QH');

    const player = sit();
    takeText(player.shell, board);
    player.clickText('a row across');
    expect(columnsOf(player.session.game.setup.board)).toBe(': KH QH,: KC');
  });

  test.each(['AH 2H', 'AH AH', 'Freecells: AH XX'])('no message about %s says "Line 0"', (board) => {
    expect(() => freecell({ board })).toThrow(/^(Line 1|The board on lines 1-1)\b/);
  });
});

describe('solutions', () => {
  const withoutAutomoves = file('deal-40-without-automoves.txt');
  const withoutCounts = file('deal-43-without-counts.txt');

  test.each([
    [{ deal: 40, moves: withoutAutomoves }, /Microsoft's game makes by itself/],
    [{ deal: 43, moves: withoutCounts }, /^Read with whole runs[^,]*$/],
    [{ board: file('blank-column.board'), moves: file('blank-column-in-words.txt') }, /^$/],
  ])('a looser reading wins, says which it was, and leaves a strict record (%#)', (options, note) => {
    const game = freecell(options);
    const again = openGame({ record: game.record() });
    expect([game.status, game.notes.join(), again.status, again.notes]).toEqual([
      'won',
      expect.stringMatching(note),
      'won',
      [],
    ]);
  });

  test('a paste wins too, whatever comforts have played, and switches supermoves on if it must', () => {
    const player = sit({ options: { autoHome: true } });
    takeText(player.shell, 'x/#game=freecell&deal=43');
    takeText(player.shell, withoutCounts);
    expect(player.text()).toMatch(/whole runs[\s\S]*need supermoves[\s\S]*You have won/);
  });

  test('a partial list is read loosely only when asked', () => {
    const moves = withoutAutomoves.split('\n').slice(0, 4).join('\n');
    expect(() => freecell({ deal: 40, moves })).toThrow('use the option automoves');
    expect(
      freecell({ deal: 40, moves, automoves: true })
        .ptrs.slice(13)
        .some((count) => count > 1),
    ).toBe(true);
  });

  test('if no reading wins, the move that got furthest is named', () => {
    expect(() => freecell({ deal: 40, moves: withoutAutomoves.replace('65 62', '65 66') })).toThrow(
      /^Line 6: Move 42, "66".*with Microsoft's automatic moves home/,
    );
    expect(() => freecell({ deal: 43, moves: withoutCounts, supermoves: false })).toThrow(
      'supermoves would allow it',
    );
  });
});

describe('deal numbers', () => {
  test.each(file('long-deals.txt').trim().split('\n\n'))('fc-solve deals the same (%#)', (block) => {
    expect(freecell({ deal: Number(/\d+/.exec(block)) }).board()).toBe(freecell({ board: block }).board());
  });

  test("Microsoft's hidden deals are there, and the other games keep their range", () => {
    expect([-1, -2].map((deal) => freecell({ deal }).board().split('\n')[2])).toEqual([
      ': AC 3C 5C 7C 9C JC KC',
      ': AS KS QS JS TS 9S 8S',
    ]);
    expect(() => freecell({ deal: 2 ** 33 })).toThrow('8,589,934,591');
    expect(() => freecell({ deal: 1_000_001, deck: 'spanish' })).toThrow('from 1 to 1,000,000');
  });
});

test('a comment is no move, even if it reads like one of fc-solve’s', () => {
  const moves = '3a # Move: next, as in "Move a card from stack 1 to freecell 1"';
  expect(openGame({ game: 'freecell' }).play(moves).moves).toBe('3a');
});

test('a number sign before a digit numbers a worded move, and starts no comment', () => {
  const moves = '#1 Move a card from stack 0 to freecell 0\nMove #2: Move a card from stack 1 to freecell 1';
  expect(openGame({ game: 'freecell', moves }).moves).toBe('1a 2b');
});
