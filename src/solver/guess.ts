// Advice that does not peek. It solves several tables that look to the player like this one, and lets them vote.
import { createRnd } from '../pc/rnd.ts';
import type { Game } from '../table/game.ts';
import { cardsOf, copyTable, type Move, type Place, type Table } from '../table/stacks.ts';
import { solve } from './solve.ts';
import type { SearchOptions, Solution, Unseen } from './verdict.ts';

const GUESSES = 12;
const BUDGET_FOR_EACH = 2_000;

type Line = readonly Move[];

function unseenPlaces({ stacksOf }: Game, table: Table, unseen: Unseen): Place[] {
  const stacks = [...stacksOf.column, ...(unseen === 'columnsAndStock' ? stacksOf.stock : [])];
  return stacks.flatMap((stack) =>
    cardsOf(table, stack).flatMap((card, below) => (card < 0 ? { stack, index: below + 1 } : [])),
  );
}

/** The cards are sorted before they are dealt, so where they really lie changes nothing. */
function guessedTable(table: Table, places: readonly Place[], rnd: () => number): Table {
  const guess = copyTable(table);
  const cards = places
    .map(({ stack, index }) => table.stacks[stack][index])
    .sort((one, other) => one - other);
  for (const { stack, index } of places)
    [guess.stacks[stack][index]] = cards.splice(Math.floor(rnd() * cards.length), 1);
  return guess;
}

/** A line holds for the real table only until it shows a new card. */
function untilNews({ stacksOf }: Game, line: Line, unseen: Unseen): Line {
  const showsCard = ({ from, to }: Move): boolean =>
    from === to || (unseen === 'columnsAndStock' && stacksOf.stock.includes(from));
  return line.slice(0, line.findIndex(showsCard) + 1 || line.length);
}

/** At each move it goes with the most lines. */
function vote(lines: readonly Line[], at = 0): Line {
  const open = lines.filter((line) => line.length > at);
  if (open.length === 0) return lines[0] ?? [];
  const parties = open.map((line) =>
    open.filter((other) => JSON.stringify(other[at]) === JSON.stringify(line[at])),
  );
  return vote(
    parties.reduce((largest, party) => (party.length > largest.length ? party : largest)),
    at + 1,
  );
}

function guess(game: Game, table: Table, unseen: Unseen): Solution {
  const places = unseenPlaces(game, table, unseen);
  const rnd = createRnd();
  const solutions = Array.from({ length: GUESSES }, () =>
    solve(game, guessedTable(table, places, rnd), { budget: BUDGET_FOR_EACH, best: true }),
  );
  const wins = solutions.filter(({ verdict }) => verdict === 'won').map(({ moves }) => moves);
  const lines = wins.length > 0 ? wins : solutions.map(({ best }) => best?.moves ?? []);
  return {
    verdict: 'unknown',
    moves: vote(lines.map((line) => untilNews(game, line, unseen))),
    positions: solutions.reduce((sum, { positions }) => sum + positions, 0),
  };
}

/** What a host answers. With `unseen` the verdict is always `unknown`. */
export function advise(
  game: Game,
  table: Table,
  options: SearchOptions & { readonly unseen?: Unseen },
): Solution {
  return options.unseen ? guess(game, table, options.unseen) : solve(game, table, options);
}
