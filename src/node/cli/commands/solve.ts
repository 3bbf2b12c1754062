import { InputError, quoted } from '../../../input/error.ts';
import { parseDeal, readSetup } from '../../../session/play/setup.ts';
import { linesOf, type RequestText, sessionFrom } from '../../../session/text/request.ts';
import { MAX_BUDGET } from '../../../solver/solve.ts';
import { type Answer, solveSession } from '../../solitaire.ts';
import { type CliCommand, wholeNumber } from '../arguments.ts';
import { printOut } from '../files.ts';
import { GAME_HELP, GAME_OPTIONS, GAME_SWITCHES, gameRequest, openFromOptions } from '../game-options.ts';

import { showProgress } from '../progress.ts';

function readRange(text: string, request: RequestText): [number, number] {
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

export const solve: CliCommand = {
  help: `Usage: solit solve GAME [--deals A-B] [--budget N] [--shorten]

Searches for a win. It prints a line for each deal: "N won MOVES", "N lost" (proved)
or "N unknown" (the budget ran out). For a board, N is the word "board".

  --deals A-B   solves each deal of the range
  --budget N    how many positions a search may visit; the default takes about a second,
                and with draw three or Vegas up to eight
  --shorten     searches longer for a shorter line

${GAME_HELP}`,
  options: [...GAME_OPTIONS, 'deals', 'budget'],
  switches: [...GAME_SWITCHES, 'shorten'],
  async run({ options }) {
    const budget =
      options.budget === undefined ? undefined : wholeNumber('budget', options.budget, 1, MAX_BUDGET);
    const search = { budget, shorten: options.shorten !== undefined };
    const report = (name: number | string, { verdict, moves }: Answer): Promise<void> =>
      printOut(`${`${name} ${verdict} ${moves}`.trimEnd()}\n`);
    if (options.deals === undefined) {
      const game = openFromOptions(options);
      return report(game.json().deal ?? 'board', game.solve(search));
    }
    const request = gameRequest(options);
    const [first, last] = readRange(options.deals, request);
    for (let deal = first; deal <= last; deal++) {
      const session = sessionFrom({ ...request, deal: linesOf(String(deal)) });
      showProgress(`Solving deal ${deal}: ${deal - first + 1} of ${last - first + 1}`);
      const answer = solveSession(session, search);
      showProgress('');
      await report(deal, answer);
    }
  },
};
