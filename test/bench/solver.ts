import { spawnSync } from 'node:child_process';
import { dice } from '../../src/listing/verify/cases.ts';
import { freecellPuzzle } from '../../src/solver/freecell/puzzle.ts';
import { QUICK } from '../../src/solver/freecell/weights.ts';
import { advise } from '../../src/solver/guess.ts';
import { bestFirst } from '../../src/solver/search.ts';
import { MAX_BUDGET, solve } from '../../src/solver/solve.ts';
import type { SearchOptions, Solution, Verdict } from '../../src/solver/verdict.ts';
import { hintBudget } from '../../src/solver/verdict.ts';
import type { Game, Setup } from '../../src/table/game.ts';
import type { Table } from '../../src/table/stacks.ts';
import { gameOf, RULE_SETS, replay, wander } from '../solver/play.ts';
import { check, median, milliseconds, percentile, report } from './figures.ts';

const PEER = 'freecell-solver-range-parallel-solve';
/** Published as impossible when no card may come back from a foundation. */
const IMPOSSIBLE = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
/** Blake and Gent, doi.org/10.1613/jair.1.17167. */
const KLONDIKE_WINNABLE = { Klondike: 0.9048, 'Klondike, draw three': 0.81945 };

interface Result {
  readonly deal: number;
  readonly verdict: Verdict;
  readonly length: number;
  readonly time: number;
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const withVerdict = (results: Result[], wanted: Verdict): Result[] =>
  results.filter(({ verdict }) => verdict === wanted);
const timesOf = (results: Result[]): number[] => results.map(({ time }) => time);
const totalTime = (results: Result[]): number => timesOf(results).reduce((sum, time) => sum + time);
const medianLength = (results: Result[]): number =>
  median(withVerdict(results, 'won').map(({ length }) => length));

/** Throws unless each move, written and read back by the game's notation, is allowed, and a win is one. */
function checkLine(game: Game, table: Table, { verdict, moves }: Solution): void {
  for (const move of moves) {
    const ruling = game.readMove(table, game.writeMove(table, move));
    if (ruling.kind !== 'move' || JSON.stringify(ruling.move) !== JSON.stringify(move)) {
      throw new Error(`Deal ${game.setup.deal}: illegal move ${JSON.stringify(move)}`);
    }
    game.apply(table, move);
  }
  if (game.isWon(table) !== (verdict === 'won')) {
    throw new Error(`Deal ${game.setup.deal}: the line is no win`);
  }
}

/** The time includes setting the position up, as the peer's does, but not the replay. */
function measure(game: Game, position: () => Table, options?: SearchOptions): Result {
  const start = performance.now();
  const table = position();
  const solution = solve(game, table, options);
  const time = performance.now() - start;
  checkLine(game, table, solution);
  return { deal: game.setup.deal, verdict: solution.verdict, length: solution.moves.length, time };
}

function solveDeals(rules: Partial<Setup>, deals: number[], options?: SearchOptions): Result[] {
  return deals.map((deal) => {
    const game = gameOf(rules, deal);
    return measure(game, game.deal, options);
  });
}

function reportWins(name: string, results: Result[]): void {
  const others = results.filter(({ verdict }) => verdict !== 'won');
  const listed = others.map(({ deal, verdict }) => `, ${deal} ${verdict}`).join('');
  check(
    name,
    `${results.length - others.length} won and replayed${listed}, in ${(totalTime(results) / 1000).toFixed(1)} s`,
    withVerdict(results, 'lost').every(({ deal }) => IMPOSSIBLE.includes(deal)),
  );
}

/** Whole processes, in turns, so that a slow spell of the machine hits both. */
function againstPeer(): void {
  const timeOf = (command: string, ...args: string[]): number =>
    milliseconds(() => spawnSync(command, args, { stdio: 'ignore' }));
  if (spawnSync(PEER, ['1', '1', '1']).status !== 0) {
    console.log(`skip ${PEER} is not installed, or failed, so there is no ratio`);
    return;
  }
  const ours = [
    'dist/cli/solit.cjs',
    'solve',
    '--game',
    'freecell',
    '--supermoves',
    '--deals',
    '1-32000',
    '--jobs',
  ];
  const rounds = range(1, 3).map(() => {
    const peer = timeOf(PEER, '1', '32000', '16000', '-l', 'lg');
    return ['1', '2'].map((jobs) => timeOf(process.execPath, ...ours, jobs) / peer);
  });
  const [one, two] = [0, 1].map((at) => median(rounds.map((ratios) => ratios[at])));
  const figure = `${one.toFixed(2)} times the peer's on one thread, ${two.toFixed(2)} on two`;
  report('FreeCell 1-32,000, time', figure);
}

function freecellDeals(): void {
  for (const name of ['FreeCell with supermoves', 'FreeCell']) {
    reportWins(`${name}, 1-32,000`, solveDeals(RULE_SETS[name], range(1, 32_000)));
  }
  reportWins('FreeCell, 990,001-1,000,000', solveDeals(RULE_SETS.FreeCell, range(990_001, 1_000_000)));
  for (const name of ['Spanish FreeCell', 'Spanish FreeCell with supermoves']) {
    reportWins(`${name}, 1-32,000`, solveDeals(RULE_SETS[name], range(1, 32_000)));
  }
  const impossible = solveDeals(RULE_SETS.FreeCell, IMPOSSIBLE);
  const verdicts = impossible.map(({ deal, verdict }) => `${deal} ${verdict}`).join(', ');
  check('FreeCell, published as impossible', verdicts, withVerdict(impossible, 'won').length === 0);
}

function freecellLengths(): void {
  const [quick, short] = [false, true].map((shorten) =>
    medianLength(solveDeals(RULE_SETS['FreeCell with supermoves'], range(1, 300), { shorten })),
  );
  const figure = `${quick} moves, ${short} shortened`;
  report('FreeCell with supermoves, median solution of 1-300', figure);
}

function klondikeDeals(name: string): void {
  const results = solveDeals(RULE_SETS[name], range(1, 1000));
  const [won, unknown] = [withVerdict(results, 'won'), withVerdict(results, 'unknown')].map(
    ({ length }) => length / results.length,
  );
  report(`${name}, 1-1,000, decided`, percent(1 - unknown));
  const time = median(timesOf(results));
  const figure = `${time.toFixed(2)} ms, for a solution of ${medianLength(results)} moves`;
  report(`${name}, 1-1,000, median`, figure);
  const published = KLONDIKE_WINNABLE[name];
  const margin = 1.96 * Math.sqrt((published * (1 - published)) / results.length);
  const interval = `${percent(published)} ± ${percent(margin)}`;
  check(
    `${name}, 1-1,000, won`,
    `${percent(won)}; published: ${interval}`,
    won <= published + margin && won + unknown >= published - margin,
  );
}

/** Each deal's opening, and a position part of the way along its solution, after a few random moves. */
function hints(name: string): void {
  const pick = dice(1);
  const options = { shorten: true, best: true, budget: hintBudget(gameOf(RULE_SETS[name], 1).setup) };
  const results = range(1, RULE_SETS[name].scoring ? 200 : 500).flatMap((deal) => {
    const game = gameOf(RULE_SETS[name], deal);
    const { moves } = solve(game, game.deal(), { budget: 10_000 });
    const along = replay(game, game.deal(), moves.slice(0, pick(moves.length / 2)));
    const midGame = wander(game, along, 1 + pick(10), pick);
    return [game.deal, () => midGame].map((position) => measure(game, position, options));
  });
  const [middle, slow, slowest] = [0.5, 0.99, 1].map((share) => percentile(timesOf(results), share));
  const figure = `99% in ${slow.toFixed(0)} ms, median ${middle.toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms`;
  const unsure = withVerdict(results, 'unknown').length / results.length;
  report(`${name}, ${results.length} hints`, `${figure}, ${percent(unsure)} not sure`);
}

function vegasDeals(): void {
  const results = solveDeals(RULE_SETS['Klondike, Vegas'], range(1, 200), { budget: 200_000 });
  const share = withVerdict(results, 'unknown').length / results.length;
  report('Vegas, 1-200, undecided in 200,000 positions', percent(share));
}

/** A player who does just what the hints that do not peek say. */
function fairHints(): void {
  const times: number[] = [];
  const won = range(1, 100).filter((deal) => {
    const game = gameOf(RULE_SETS.Klondike, deal);
    let table = game.deal();
    let unseen = 'columnsAndStock';
    while (!game.isWon(table)) {
      const start = performance.now();
      const { moves } = advise(game, table, { unseen });
      times.push(performance.now() - start);
      if (moves.length === 0) return false;
      table = replay(game, table, moves);
      if (moves.some(({ to }) => to === 13)) unseen = 'columns';
    }
    return true;
  });
  const slow = percentile(times, 0.99);
  const figure = `${won.length} won; 99% of ${times.length} hints in ${slow.toFixed(0)} ms`;
  report('Klondike 1-100, without peeking', figure);
}

/** No known deal fills the table, so this search is never told that it has won. */
function fillTable(): void {
  const game = gameOf(RULE_SETS.FreeCell);
  const puzzle = { ...freecellPuzzle(game, game.deal(), 'all', QUICK), isWon: () => false };
  const { verdict, positions } = bestFirst(puzzle, MAX_BUDGET);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const figure = `${megabytes.toFixed(0)} MB, ${verdict} after ${positions} positions`;
  report('peak memory of the process', figure);
}

if (process.argv[2] === 'memory') {
  fillTable();
} else {
  againstPeer();
  freecellDeals();
  vegasDeals();
  fairHints();
  freecellLengths();
  for (const name of Object.keys(KLONDIKE_WINNABLE)) klondikeDeals(name);
  for (const name of Object.keys(RULE_SETS)) hints(name);
  // In a process of its own, so that the results of the other parts do not add to the peak.
  const args = [...process.execArgv, process.argv[1], 'memory'];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
