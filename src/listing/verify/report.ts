// What `solit verify` prints.

import { printable } from '../../input/error.ts';
import { writeKlondikeBoard } from '../../solit/around/board.ts';
import { written } from '../../words/phrase.ts';
import { differenceOf } from '../sides.ts';
import type { Progress } from '../theirs/explore.ts';
import { counted, coverageLines } from '../theirs/report.ts';
import { type Blame, portOutcome } from './blame.ts';
import { type Case, clicksText } from './cases.ts';
import type { Difference, Kind, Listing, Verification } from './lockstep.ts';
import type { Plan } from './plan.ts';

const HEADINGS: Readonly<Record<Kind, string>> = {
  rule: 'A rule differs',
  arrays: 'The arrays differ',
  cells: 'Cells differ',
  stop: 'The listing stops',
  loop: 'The listing runs on without end',
};

function commandFor({ deal, lines, position, clicks }: Case): string {
  const options = `--lines ${lines} --clicks "${clicksText(clicks)}"`;
  if (!position) return `solit screen --deal ${deal} ${options}`;
  const board = writeKlondikeBoard(position)
    .replaceAll(') (', ' ')
    .replace(/^\d+:\n/gm, '');
  return `echo "${board.trim().replaceAll('\n', ' ')}" | solit screen --board - ${options}`;
}

function whoMoves(test: Case): string {
  const outcome = portOutcome(test);
  if (outcome.kind === 'move') return 'The port moves, and the listing does not.';
  const why = outcome.kind === 'refusal' ? `: ${written(outcome.reason)}` : '';
  return `The listing moves, and the port does not${why}.`;
}

/** `text` is the listing's. */
export function differenceReport(
  { kind, test, sides, stop }: Difference,
  { line, twin }: Blame,
  text: string,
): string {
  const start = test.position ? 'in a set position' : `on deal ${test.deal}`;
  const count = test.clicks.length;
  const parts = [
    kind === 'rule' && whoMoves(test),
    test.clicks.some(({ button }) => button) && 'A click of it is made with the right or the middle button.',
    stop && `${stop.message}.`,
    sides && differenceOf(sides.listing, sides.port),
    line > 0 && `Line ${line}: ${printable(text.split('\n')[line - 1].trim())}`,
    twin && `Its twin: ${twin.file}:${twin.first}-${twin.last}`,
    `To see it: ${commandFor(test)}`,
  ];
  const heading = `${HEADINGS[kind]} ${start}, after ${count} ${count === 1 ? 'click' : 'clicks'}.`;
  return [heading, ...parts.filter(Boolean)].join('\n').replaceAll('\n', '\n  ');
}

function statementsReport({ statements }: Listing, { notRun }: Verification): string[] {
  if (statements.length === 0) return [];
  if (notRun.length === 0)
    return [`All ${statements.length} statements outside the hardware procedures ran.`];
  const lines = new Set(notRun.map((statement) => Math.floor(statement / 1000)));
  return [
    `${notRun.length} of ${statements.length} statements never ran, on lines ${[...lines].join(', ')}.`,
  ];
}

export function agreementReport(
  listing: Listing,
  { covered }: Plan,
  result: Verification,
  steered?: Progress,
): string {
  const { clicks, positions } = result;
  return [
    `The listing and the port agree: ${counted(clicks)} clicks, ${counted(positions)} set positions, on 25 and 43 lines.`,
    ...covered.map(([count, what]) => `${counted(count).padStart(7)} ${what}`),
    ...statementsReport(listing, result),
    ...(steered
      ? [
          `Steered play made ${counted(steered.clicks)} more clicks in ${steered.games} games, and compared the arrays.`,
        ]
      : []),
    ...(steered ? coverageLines(steered).map((line) => `  ${line}`) : []),
    'Not compared: the top and bottom rows with their messages, the keys, the question for a deal, and the tunes.',
  ].join('\n');
}
