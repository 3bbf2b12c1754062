// The searches have rules of their own, for speed. Before one is trusted, those rules are held to the game's.
import { cardCode, rankOf, suitOf } from '../table/cards.ts';
import { type Game, ROLES, roleOf } from '../table/game.ts';
import { emptyTable, type Move, pushCard, sourceOf, type Table, topCard, topPlace } from '../table/stacks.ts';

/** A move to ask about, on a table that holds only the cards that matter. */
interface Probe {
  readonly table: Table;
  readonly move: Move;
}

function longestRun({ setup, stacksOf }: Game, { ptrs }: Table, to: number): number {
  if (setup.game === 'klondike') return Number.POSITIVE_INFINITY;
  const cells = stacksOf.cell.filter((stack) => ptrs[stack] === 0).length;
  const columns = stacksOf.column.filter((stack) => ptrs[stack] === 0 && stack !== to).length;
  return (cells + 1) * (setup.supermoves ? 2 ** columns : 1);
}

/** In FreeCell each suit has its own foundation. */
function mayLieOn({ setup, stacksOf: { foundation } }: Game, stack: number, card: number): boolean {
  return setup.game === 'klondike' || !foundation.includes(stack) || stack === foundation[suitOf(card)];
}

/** The rules as the searches have them. */
function isAssumed(game: Game, { table, move }: Probe): boolean {
  const { from, to, count } = move;
  const card = table.stacks[from][sourceOf(table, move).index];
  const top = topCard(table, to);
  const groupOf = (code: number): number => game.deck.suits[suitOf(code)].group;
  switch (roleOf(game, to)) {
    case 'column':
      if (top < 0 || count > longestRun(game, table, to)) return false;
      if (top === 0) return game.setup.game !== 'klondike' || rankOf(card) === 13;
      return rankOf(top) === rankOf(card) + 1 && groupOf(top) !== groupOf(card);
    case 'foundation':
      if (count > 1 || roleOf(game, from) === 'foundation') return false;
      return mayLieOn(game, to, card) && top === (rankOf(card) === 1 ? 0 : card - 1);
    case 'cell':
      return count === 1 && top === 0;
    default:
      return false;
  }
}

function tableWith(game: Game, piles: Readonly<Record<number, readonly number[]>>): Table {
  const table = emptyTable(ROLES.flatMap((role) => game.stacksOf[role]).length);
  for (const [stack, cards] of Object.entries(piles)) {
    for (const card of cards) if (card !== 0) pushCard(table, Number(stack), card);
  }
  return table;
}

/** One table serves for them all, because there are thousands. */
function* cardsOntoTops(game: Game, from: number, to: number, cards: readonly number[]): Generator<Probe> {
  const table = tableWith(game, { [from]: [1] });
  const move = { from, to, count: 1 };
  const tops = cards.filter((card) => mayLieOn(game, to, card));
  tops.push(0, ...(roleOf(game, to) === 'column' ? [-2] : []));
  for (const card of cards.filter((each) => mayLieOn(game, from, each))) {
    for (const top of tops) {
      table.stacks[from][1] = card;
      table.stacks[to][1] = top;
      table.ptrs[to] = Math.abs(Math.sign(top));
      yield { table, move };
    }
  }
}

/** Each run of each length, onto a card that fits, into an empty column, home and into a cell, with each number of cells taken. */
function* runs(game: Game): Generator<Probe> {
  const highest = game.deck.ranks.length;
  const run = game.deck.ranks.map((_, below) => cardCode(2 * (below % 2), highest - below));
  for (let taken = 0; taken <= game.stacksOf.cell.length; taken++) {
    const cells = Object.fromEntries(game.stacksOf.cell.slice(0, taken).map((cell) => [cell, [1]]));
    for (let size = 1; size <= highest; size++) {
      for (let count = 1; count <= size; count++) {
        const first = run[size - count];
        const holder = run[size - count - 1] ?? 0;
        const homes = { [game.stacksOf.foundation[suitOf(first)]]: [rankOf(first) === 1 ? 0 : first - 1] };
        const table = tableWith(game, { ...cells, ...homes, 1: run.slice(0, size), 2: [holder] });
        const receivers = [2, 3, ...game.stacksOf.foundation, ...game.stacksOf.cell];
        for (const to of receivers) yield { table, move: { from: 1, to, count } };
      }
    }
  }
}

function* probes(game: Game): Generator<Probe> {
  const { column, foundation, cell, waste, stock } = game.stacksOf;
  const highest = game.deck.ranks.length;
  const pack = game.deck.suits.flatMap((_, suit) => game.deck.ranks.map((_, at) => cardCode(suit, at + 1)));
  const few = [cardCode(0, 1), cardCode(0, 2), cardCode(2, 3), cardCode(2, highest)];
  const sources = [...column, ...foundation, ...cell, ...waste];
  for (const from of sources) {
    for (const to of [...sources, ...stock].filter((stack) => stack !== from)) {
      const isModel = [column[0], foundation[1], cell[0], waste[0]].includes(from);
      const isThorough = isModel && (to === column[1] || to === foundation[0]);
      yield* cardsOntoTops(game, from, to, isThorough ? pack : few);
    }
  }
  yield* runs(game);
}

function isSameMove(one: Move, other: Move): boolean {
  return one.from === other.from && one.to === other.to && one.count === other.count;
}

function isAllowed(game: Game, { table, move }: Probe): boolean {
  const source = sourceOf(table, move);
  if (game.click(table, null, source).kind !== 'pick') return false;
  const outcome = game.click(table, source, topPlace(table, move.to));
  return outcome.kind === 'move' && isSameMove(outcome.move, move);
}

/** One click draws, turns the waste back, or turns a card. */
function clicksAsAssumed(game: Game): boolean {
  const [stock] = game.stacksOf.stock;
  const [waste] = game.stacksOf.waste;
  if (!stock) return true;
  const makes = (table: Table, stack: number, move: Move): boolean => {
    const outcome = game.click(table, null, topPlace(table, stack));
    if (outcome.kind !== 'move') return move.to === stock && game.hasPassLeft?.(table) === false;
    return isSameMove(outcome.move, move);
  };
  const piles = Array.from({ length: 24 }, (_, below) => new Array<number>(below + 1).fill(1));
  const draws = (pile: number[]): boolean => {
    const table = tableWith(game, { [stock]: pile.map((card) => -card) });
    return makes(table, stock, { from: stock, to: waste, count: Math.min(game.setup.draw, pile.length) });
  };
  const goesBack = (pile: number[]): boolean =>
    makes(tableWith(game, { [waste]: pile }), stock, { from: waste, to: stock, count: pile.length });
  const turns = (stack: number): boolean =>
    makes(tableWith(game, { [stack]: [-1] }), stack, { from: stack, to: stack, count: 1 });
  return piles.every(draws) && piles.every(goesBack) && game.stacksOf.column.every(turns);
}

function winsAsAssumed(game: Game): boolean {
  const suit = game.deck.ranks.map((_, below) => below + 1);
  const table = tableWith(game, Object.fromEntries(game.stacksOf.foundation.map((stack) => [stack, suit])));
  const winsWhole = game.isWon(table);
  table.ptrs[game.stacksOf.foundation[0]] -= 1;
  return winsWhole && !game.isWon(table);
}

export function playsAsAssumed(game: Game): boolean {
  for (const probe of probes(game)) if (isAllowed(game, probe) !== isAssumed(game, probe)) return false;
  return clicksAsAssumed(game) && winsAsAssumed(game);
}
