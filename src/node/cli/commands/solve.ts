import { availableParallelism } from 'node:os';
import { InputError, quoted } from '../../../input/error.ts';
import { openSession } from '../../../session/play/session.ts';
import { parseDeal, readSetup } from '../../../session/play/setup.ts';
import { linesOf, type RequestText } from '../../../session/text/request.ts';
import { MAX_BUDGET } from '../../../solver/solve.ts';
import type { SearchOptions } from '../../../solver/verdict.ts';
import { type Answer, solveSession } from '../../solitaire.ts';
import { type CliCommand, wholeNumber } from '../arguments.ts';
import { printOut } from '../files.ts';
import { GAME_HELP, GAME_OPTIONS, GAME_SWITCHES, gameRequest, openFromOptions } from '../game-options.ts';
import { showProgress } from '../progress.ts';
import { inThreads, serveAsHelper } from '../threads.ts';

type Range = readonly [first: number, last: number];

const MOST_JOBS = 256;

function readRange(text: string, request: RequestText): Range {
  const clash = Object.keys(request).find((name) => ['deal', 'board', 'moves', 'clicks'].includes(name));
  if (clash) throw new InputError(`--deals solves fresh deals, so it does not go with a given ${clash}.`);
  const rules = readSetup(request);
  const [first, last = first, ...more] = (linesOf(text)[0]?.text ?? '')
    .split(/ ?- ?/)
    .map((part) => parseDeal(part, rules));
  if (last < first || more.length > 0) {
    throw new InputError(`--deals takes a range like 1-100, not ${quoted(text)}.`);
  }
  return [first, last];
}

function lineFor(name: number | string, { verdict, home, moves }: Answer): string {
  return `${[name, verdict, home, moves].filter((part) => part !== undefined && part !== '').join(' ')}\n`;
}

/** A message between threads, or a write, costs about as much as a quick deal. */
const LONGEST_PART = 50;

function* partsOf([first, last]: Range, length: number): Generator<Range> {
  for (let start = first; start <= last; start += length) yield [start, Math.min(last, start + length - 1)];
}

async function solveRange(
  request: RequestText,
  range: Range,
  search: SearchOptions,
  jobs: number,
): Promise<void> {
  const rules = readSetup(request);
  const solvePart = ([first, last]: Range): string => {
    let lines = '';
    for (let deal = first; deal <= last; deal++)
      lines += lineFor(deal, solveSession(openSession({ ...rules, deal }), search));
    return lines;
  };
  if (serveAsHelper(solvePart)) return;
  function* here(parts: Iterable<Range>): Generator<string> {
    for (const part of parts) yield solvePart(part);
  }
  const count = range[1] - range[0] + 1;
  const length = rules.game === 'freecell' ? Math.min(LONGEST_PART, Math.ceil(count / jobs)) : 1;
  const parts = partsOf(range, length);
  const threads = Math.min(jobs, Math.ceil(count / length));
  let done = 0;
  showProgress(`Solving ${count} deals`);
  for await (const lines of threads > 1 ? inThreads(parts, threads) : here(parts)) {
    showProgress('');
    await printOut(lines);
    done += length;
    if (done < count) showProgress(`Solved ${done} of ${count} deals`);
  }
}

export const solve: CliCommand = {
  help: `Usage: solit solve GAME [--deals A-B] [--budget N] [--shorten] [--best] [--jobs N]

Searches for a win. It prints a line for each deal: "N won MOVES", "N lost" (proved)
or "N unknown" (the budget ran out). For a board, N is the word "board".

  --deals A-B   solves each deal of the range
  --budget N    how many positions a search may visit; the default takes about a second,
                and with draw three or Vegas up to eight
  --shorten     searches longer for a shorter line
  --best        for a game not won, "N lost HOME MOVES" or "N unknown HOME MOVES":
                the line found that brings the most cards home
  --jobs N      threads for --deals; the default is one for each core

${GAME_HELP}`,
  options: [...GAME_OPTIONS, 'deals', 'budget', 'jobs'],
  switches: [...GAME_SWITCHES, 'shorten', 'best'],
  async run({ options }) {
    const budget =
      options.budget === undefined ? undefined : wholeNumber('budget', options.budget, 1, MAX_BUDGET);
    const jobs =
      options.jobs === undefined ? availableParallelism() : wholeNumber('jobs', options.jobs, 1, MOST_JOBS);
    const search = { budget, shorten: options.shorten !== undefined, best: options.best !== undefined };
    if (options.deals === undefined) {
      const game = openFromOptions(options);
      return printOut(lineFor(game.json().deal ?? 'board', game.solve(search)));
    }
    const request = gameRequest(options);
    return solveRange(request, readRange(options.deals, request), search, jobs);
  },
};
