import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/input/decode.ts';
import { openGame } from '../../src/node/index.ts';
import { openLink, takeText } from '../../src/shell/index.ts';
import { allCards } from '../../src/table/stacks.ts';
import { sit } from '../support/player.ts';
import { FREECELL_SOLUTIONS, fixture, LONG_COLUMN } from '../support/tables.ts';

const RECORD = fixture('record-1.txt');
const FROM_BOARD = openGame({
  game: 'freecell',
  board: LONG_COLUMN,
  supermoves: true,
  moves: '1h za 8b',
}).record();

test('a record of format 1 opens whole and is written back the same', () => {
  const game = openGame({ record: RECORD });
  expect([game.json().deal, game.moves.split(' ').length, game.record()]).toEqual([617, 60, RECORD]);
});

describe.each([RECORD, FROM_BOARD])('record %#', (record) => {
  const utf16 = Buffer.from(record, 'utf16le');
  test.each([
    ['Notepad', Buffer.from(`\ufeff${record.replaceAll('\n', '\r\n')}`)],
    ['Notepad’s UTF-16', Buffer.concat([Buffer.of(0xff, 0xfe), utf16])],
    ['big-endian UTF-16', Buffer.concat([Buffer.of(0xff, 0xfe), utf16]).swap16()],
    ['ANSI with no-break spaces', Buffer.from(record.replaceAll(' ', '\xa0'), 'latin1')],
    ['capitals', record.toUpperCase()],
    ['a chat that joins lines', `[12:01] player: look ${record.replaceAll('\n', ' ')} what now?`],
    ['a chat that quotes', `You wrote:\n${record.replace(/^/gm, '> ')}\nSent from my phone`],
    ['a chat log', record.replace(/^(?=.)/gm, (_, at) => `[12:0${at % 10}] player: `)],
    ['bold labels', record.replace(/^\w+:/gm, '**$&**')],
    ['wrapping at hyphens', record.replaceAll('13-', '13-\n')],
    ['a code block', `\`\`\`text\n${record}\`\`\``],
    ['smart dashes and invisible marks', record.replaceAll('-', '\u2013').replaceAll(' ', ' \u200b')],
  ])('survives %s', (_, file) => {
    const player = sit();
    takeText(player.shell, decodeText(Buffer.from(file)));
    expect(allCards(player.session.table)).toEqual(openGame({ record }).json().stacks);
  });
});

test.each([
  [RECORD.replace('Deal: 617', 'Deal: 0'), 'Line 3: A deal is a whole number'],
  [RECORD.replace('klondike', 'spider'), 'Line 2: The option game takes'],
  [RECORD.replace('Moves:', 'Moves:\n1-9'), 'Line 5: Move 1, "1-9", is refused'],
  [RECORD.replace('record 1', 'record 2'), 'Line 1: This record has format "2"'],
  [RECORD.replace('Deal: 617\n', ''), 'no Deal line'],
  [RECORD.slice(0, 90), 'cut short'],
  [FREECELL_SOLUTIONS[0].board.replace('9C', 'JD'), 'Line 2: JD is doubled'],
  ['13-8 13-8 1-9', 'Move 3, "1-9"'],
  ['Dear Sir,', 'not a record, a link, a board'],
  ['x'.repeat(2 ** 20 + 1), 'at most 1 MB'],
])('bad text names its fault and changes nothing (%#)', (text, message) => {
  const player = sit();
  player.keys('0', '0', 'u', '1');
  const before = structuredClone({ ...player.session, game: null });
  takeText(player.shell, text);
  expect(player.text()).toContain(message);
  expect({ ...player.session, game: null }).toMatchObject({ ...before, table: { ptrs: before.table.ptrs } });
  expect(allCards(player.session.table)).toEqual(allCards(before.table));
});

test('an opened record can be stepped through', () => {
  const player = sit();
  takeText(player.shell, RECORD);
  player.keys('Home', 'r', 'r');
  expect(player.session.position).toBe(2);
});

test('a board and then its solution can be pasted', () => {
  const player = sit({ options: { supermoves: true } });
  takeText(player.shell, FREECELL_SOLUTIONS[0].board);
  takeText(player.shell, `-=-=-=-=-=-=\n\n${FREECELL_SOLUTIONS[0].moves}\nThis game is solveable.`);
  expect(player.status()).toContain('You have won!');
});

test.each([RECORD, FROM_BOARD])(
  'the links and the record that the File menu gives open the same game (%#)',
  (record) => {
    const player = sit();
    takeText(player.shell, record);
    player.menu('File', 'this position', 'File', 'this deal', 'File', 'Save the record');
    const [toPosition, toDeal, saved] = player.copied;
    const other = sit();
    takeText(other.shell, `see (https://example.org/solit/#${toPosition}).`);
    expect([allCards(other.session.table), saved]).toEqual([allCards(player.session.table), record]);
    openLink(other.shell, toDeal);
    expect([other.session.game.setup, other.moves]).toEqual([player.session.game.setup, '']);
  },
);

test.each([
  'deal=0',
  'deal=1000001',
  'deal=1.5',
  'deal=1e3',
  'deal=',
  'deal=%E0',
  'dael=5',
  'deal=1&deal=2',
  'deck=spanish',
])('the link #%s gets a message and a playable table', (fragment) => {
  const player = sit();
  openLink(player.shell, fragment);
  expect(player.text()).toContain('Not opened');
  player.keys('Enter', '0');
  expect(player.moves).toBe('13-8');
});

test.each(['[u](x/#deck=spanish&game=freecell&deal=5)', "'x/#game=freecell&deal=5'", 'x/#deal=5!'])(
  'the link in %s is found',
  (text) => {
    const player = sit();
    takeText(player.shell, text);
    expect(player.session.game.setup.deal).toBe(5);
  },
);

test.each(['15,5, 2,13', '15,\n5;2 , 13', '15,5,2,13'])('the clicks %j read like clean ones', (clicks) => {
  expect(openGame({ clicks }).json()).toEqual(openGame({ clicks: '15,5 2,13' }).json());
});

test('a game holds 100,000 moves and no more', () => {
  const moves = `${'13-8 '.repeat(24)}8-13 `.repeat(4000);
  expect(() => openGame({ moves: `${moves} 13-8` })).toThrow('at most 100,000 moves');
  expect(openGame({ moves }).click(15, 5).text()).toContain('at most 100,000 moves');
});
