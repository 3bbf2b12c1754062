import { readFileSync } from 'node:fs';
import { DEFAULT_SETUP } from '../../src/session/play/games.ts';
import { openSession } from '../../src/session/play/session.ts';
import { solve } from '../../src/solver/solve.ts';
import { readCard } from '../../src/table/card-text.ts';
import { pushCard } from '../../src/table/stacks.ts';

/** A session with only these cards: `{ 1: '-2H KS' }` puts a face-down 2♥ and a K♠ on stack 1. */
export function position(stacks, setup = {}) {
  const session = openSession({ ...DEFAULT_SETUP, ...setup });
  session.table.ptrs.fill(0);
  for (const [stack, cards] of Object.entries(stacks)) {
    for (const word of cards.split(' ')) {
      const card = readCard(session.game.deck, word.replace('-', ''));
      if (card === 0) throw new Error(`No such card: ${word}`);
      pushCard(session.table, Number(stack), word.startsWith('-') ? -card : card);
    }
  }
  return session;
}

export function winningMoves(setup) {
  const { game, table } = openSession({ ...DEFAULT_SETUP, ...setup });
  const { verdict, moves } = solve(game, table, { shorten: true });
  if (verdict !== 'won') throw new Error(`This test needs a winning line, and the solver says "${verdict}".`);
  return moves;
}

export const SETUPS = [{ game: 'klondike' }, { game: 'freecell' }, { game: 'freecell', deck: 'spanish' }];

export const reference = (name) => readFileSync(new URL(`../reference/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export const FREECELL_SOLUTIONS = reference('freecell-solutions.txt')
  .toString()
  .trim()
  .split('\n\n')
  .map((block) => {
    const [title, ...lines] = block.split('\n');
    return { deal: Number(title.slice(7)), board: lines.slice(0, 8).join('\n'), moves: lines[8] };
  });

/** Column 1 holds 19 cards. */
export const LONG_COLUMN = `AD AC AH 2H 2C 3C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2D AS
KH QS JH TS 9H
8S 7H 6S 5H 4S
KD QC JD TC 9D
8C 7D 6C 5D 4C
KC QD JC TD 9C
8D 7C 6D 5C 4D
3H 3D 2S`;

/** After `1a` the cells are full and nothing fits. */
export const NEARLY_STUCK = `Freecells: - KD KC KS
AH 2H 6H TH 3H QH KH
AD 2D 6D TD 3D QD
AC 2C 6C TC 3C QC
AS 2S 6S TS 3S QS
5H 7H 9H JH 4H 8H
5D 7D 9D JD 4D 8D
5C 7C 9C JC 4C 8C
5S 7S 9S JS 4S 8S`;
