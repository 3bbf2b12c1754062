import { type Program, type Statement, startMachine, statementsOf } from '../../src/listing/machine.ts';
import type { Case } from './cases.ts';
import { differenceOf, failureReport, startPort } from './port.ts';
import { shrink } from './shrink.ts';

interface Run {
  /** How many clicks were made. */
  readonly clicks: number;
  readonly difference: string | null;
  readonly wasWon: boolean;
}

/** Shrinking stops trying after this many clicks in all, so that a late difference is still reported soon. */
const SHRINKING_CLICKS = 60_000;

/** Feeds both sides the same clicks, and compares them before the first and after each. */
async function runCase(
  program: Program,
  test: Case,
  observer?: (statement: Statement) => void,
): Promise<Run> {
  const port = startPort(test);
  let clicks = 0;
  let wasWon = false;
  try {
    let deal = test.deal;
    const machine = await startMachine(program, test.lines, () => deal++, observer);
    for (;;) {
      const difference = differenceOf({ screen: machine.screen, cards: machine.cards() }, port.side());
      wasWon ||= port.isWon();
      if (difference || clicks === test.clicks.length) return { clicks, difference, wasWon };
      const cell = test.clicks[clicks++];
      port.click(cell);
      await machine.click(cell);
    }
  } catch (error) {
    return { clicks, wasWon, difference: `Stopped: ${error instanceof Error ? error.message : error}` };
  }
}

async function shortestReport(program: Program, test: Case, failed: Run, allowance: number): Promise<string> {
  let spent = 0;
  let last = failed;
  const clicks = await shrink(test.clicks.slice(0, failed.clicks), async (fewer) => {
    if (spent > allowance) return false;
    const run = await runCase(program, { ...test, clicks: fewer });
    spent += run.clicks + 10;
    if (run.difference) last = run;
    return run.difference !== null;
  });
  const report = failureReport({ ...test, clicks: clicks.slice(0, last.clicks) }, last.difference ?? '');
  return spent > allowance ? `${report}\nThe search for a shorter list stopped at its limit.` : report;
}

export async function verify(
  program: Program,
  cases: Iterable<Case>,
  shrinkingClicks = SHRINKING_CLICKS,
): Promise<{ passed: boolean; report: string }> {
  const statements = statementsOf(program.module).filter((statement) => statement !== null);
  const notRun = new Set(statements.map(({ line, column }) => 1000 * line + column));
  const totals = { games: 0, wins: 0, clicks: 0 };
  for (const test of cases) {
    const run = await runCase(program, test, ({ line, column }) => notRun.delete(1000 * line + column));
    if (run.difference)
      return { passed: false, report: await shortestReport(program, test, run, shrinkingClicks) };
    totals.games += 1;
    totals.wins += Number(run.wasWon);
    totals.clicks += run.clicks;
  }
  const lines = [...new Set([...notRun].map((position) => Math.floor(position / 1000)))];
  const agreed = `The listing and the port agree: ${totals.games} games (${totals.wins} won), ${totals.clicks} clicks, on 25 and 43 lines.`;
  const coverage =
    notRun.size === 0
      ? `All ${statements.length} statements outside the hardware procedures ran.`
      : `${notRun.size} of ${statements.length} statements never ran, on lines ${lines.join(', ')}.`;
  return { passed: notRun.size === 0, report: `${agreed}\n${coverage}` };
}
