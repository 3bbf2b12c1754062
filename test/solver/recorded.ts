// The end-games that record.ts has judged. A card is a letter, with a minus before it if it lies face down.
import { readFileSync } from 'node:fs';
import { allCards, emptyTable, pushCard } from '../../src/table/stacks.ts';

export const END_GAMES_FILE = new URL('../reference/end-games.txt', import.meta.url);
const LETTERS = ' ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export function writePosition(table) {
  const letterOf = (card) => (card < 0 ? `-${LETTERS[-card]}` : LETTERS[card]);
  const stacks = allCards(table).map((cards) => cards.map(letterOf).join(''));
  return `${table.recycles} ${stacks.join('/')}`;
}

function readLine(line) {
  const [answer, recycles, cards] = line.split(' ');
  const stacks = cards.split('/');
  const table = { ...emptyTable(stacks.length), recycles: Number(recycles) };
  for (const [before, stack] of stacks.entries()) {
    for (const [, minus, letter] of stack.matchAll(/(-?)(\w)/g)) {
      pushCard(table, before + 1, minus ? -LETTERS.indexOf(letter) : LETTERS.indexOf(letter));
    }
  }
  return { line, answer, table };
}

export function recorded(heading) {
  const sections = readFileSync(END_GAMES_FILE, 'utf8').trim().split('\n\n');
  const [, ...lines] = sections.map((text) => text.split('\n')).find(([first]) => first === heading);
  return lines.map(readLine);
}
