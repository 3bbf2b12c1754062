import { describe, expect, test } from 'vitest';
import { openGame } from '../../src/node/index.ts';
import { takeText } from '../../src/shell/index.ts';
import { sit } from '../support/player.ts';

const DEALT = openGame({ game: 'freecell', deal: 617 });
const MOVES = DEALT.solve().moves;
const LIST = MOVES.split(' ');
const ROWS = MOVES.match(/(\S+ ?){1,10}/g).map((row) => row.trim());
const TEXT = ROWS.join('\n');
const KLONDIKE = openGame({ deal: 617 }).solve().moves;

test.each([
  ['a title', `Game #617\n\n${TEXT}`],
  ['a title with words', `Solution for FreeCell deal 617 (${LIST.length} moves):\n${TEXT}`],
  ['a number alone', `#617 Somebody\n${TEXT}`],
  ['a title on the same line', `Game 617: ${MOVES}`],
  ['a greeting after', `Game #617\n${TEXT}\n\nHope this helps, I had 2 tries!\n-- Ann`],
  ['a greeting on the same line', `Game #617\n${MOVES}. Good luck!`],
  ['numbered moves', `Game #617\n${LIST.map((move, at) => `${at + 1}. ${move}`).join(' ')}`],
  ['a numbered move a line', `Game #617\n${LIST.map((move, at) => `${at + 1}) ${move}`).join('\n')}`],
  ['numbered lines', `Game #617\n${ROWS.map((row, at) => `${10 * at + 1}: ${row}`).join('\n')}`],
  ['lines with bare numbers', `Game #617\n${ROWS.map((row, at) => `${10 * at + 1}\t${row}`).join('\n')}`],
  ['a number of its own', `Post #3 by Bob\nI play FreeCell 3 times a day\nGame #617\n${TEXT}`],
  ['short greetings', `Game #617\nHi,\n${TEXT} :D\nGL`],
  ['HTML tags', `<pre>#617\n${TEXT}</pre>`],
  ['a plain title', `Solution for 617:\n${TEXT}`],
  ['a Russian title', `Решение расклада 617\n${TEXT}`],
  ['a bare number', `617: ${MOVES}`],
  ['code tags', `[b]Game #617[/b]\n[code]${TEXT}[/code]`],
  ['a board above', `Here it is\n${DEALT.board()}\n${TEXT}\nBye`],
  ['the line of solit solve', `617 won ${MOVES}`],
  ["Klondike's line of solit solve", `617 won ${KLONDIKE}`],
  ['a Klondike board above', `${openGame({ deal: 617 }).board()}${KLONDIKE}`],
])('a solution with %s wins, from a file and pasted over another game', (_, moves) => {
  const player = sit();
  player.keys('0');
  takeText(player.shell, moves);
  expect([openGame({ moves }).status, player.session.game.isWon(player.session.table)]).toEqual([
    'won',
    true,
  ]);
  expect(player.text()).toMatch(/Unfinished games[\s\S]*Step through/);
});

test.each([
  [TEXT.replace(ROWS[3], `${ROWS[3]} 9x`), '9x'],
  [TEXT.replace(ROWS[3], `oops ${ROWS[3]}`), 'oops'],
  [`q3\n${TEXT}`, 'q3'],
  [`${ROWS[0]} 8j\nThanks!`, '8j'],
])('a misspelt move is still refused by name (%#)', (moves, word) => {
  const player = sit();
  takeText(player.shell, `Game #617\n${moves}`);
  expect([player.text(), player.session.game.setup.game]).toEqual([
    expect.stringContaining(`"${word}"`),
    'klondike',
  ]);
});

test('a comment names no deal, and an option stands above a title', () => {
  expect(openGame({ moves: '# deal 5\n13-8' }).json().deal).toBe(1);
  expect(openGame({ deal: 2, moves: 'Game #5\n13-8' }).json().deal).toBe(2);
});

describe('a pasted solution', () => {
  const pasted = (text) => {
    const player = sit();
    takeText(player.shell, text);
    return player;
  };

  test.each(['Carta Blanca 617', 'partida n.º 617', 'Свободная ячейка № 617'])(
    'has the title %s',
    (title) => {
      const { session, moves } = pasted(`${title}\nMove 1: 1a\nMove 2: 2b`);
      expect([session.game.setup.game, session.game.setup.deal, moves]).toEqual(['freecell', 617, '1a 2b']);
    },
  );

  test('that fails names the deal and the deck', () => {
    expect(pasted('FreeCell 617\n1a 2a').text()).toMatch(/FreeCell, French deck, Deal.*617.*Game.*menu/s);
  });

  test("in another solver's notation is told which form we read", () => {
    const text = pasted('Talon: 4H QH 3C\n8S\n<5D> 9S\n<2C> <KD> 7H').text();
    expect([text.includes('(5H) KD'), /freecell/i.test(text)]).toEqual([true, false]);
  });
});
