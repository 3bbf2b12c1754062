// What `solit verify` prints of another author's listing.
import { printable } from '../../input/error.ts';
import { cardSign, FRENCH } from '../../table/decks.ts';
import { allCards, cardAt, type Table, topCard } from '../../table/stacks.ts';
import { written } from '../../words/phrase.ts';
import { differingStacks } from '../sides.ts';
import { signOf } from '../verdict.ts';
import type { Twins } from '../verify/blame.ts';
import { clicksText } from '../verify/cases.ts';
import { type Cards, isSameCards } from './arrays.ts';
import { type Attempt, choreOf, rulingOn, tableAfter } from './attempts.ts';
import type { Comparison, Finding, Rule } from './compare.ts';
import { CONDITION_NAMES, LEGAL_TRIPLES } from './coverage.ts';
import type { Example } from './examples.ts';
import type { Progress } from './explore.ts';
import type { Answer } from './survey.ts';

export function counted(count: number): string {
  return count.toLocaleString('en');
}

function indented(lines: readonly (string | false | undefined)[]): string {
  return lines.filter(Boolean).join('\n').replaceAll('\n', '\n  ');
}

function attemptText(table: Table, attempt: Attempt): string {
  const { source, to, isCancelled, rightClicks } = attempt;
  const button = rightClicks ? ', with the right button' : '';
  const chore = choreOf(table, attempt);
  if (chore === 'turn') return `turning the top card of stack ${source.stack}${button}`;
  if (to === null)
    return `${chore === 'draw' ? 'dealing from the stock' : 'turning the waste over'}${button}`;
  const more = table.ptrs[source.stack] - source.index;
  const top = topCard(table, to);
  const cards = cardSign(FRENCH, cardAt(table, source)) + (more > 0 ? ` and ${more} more` : '');
  const onto =
    top > 0
      ? `${cardSign(FRENCH, top)} in stack ${to}`
      : `the ${top < 0 ? 'face-down card of' : 'empty'} stack ${to}`;
  return `${cards} from stack ${source.stack} to ${onto}${isCancelled ? ', after a second click on the source' : ''}${button}`;
}

function pileText(cards: Cards, stack: number): string {
  return (
    cards[stack - 1]
      .map((card) => (card < 0 ? `(${signOf(card)})` : signOf(card)))
      .slice(-6)
      .join(' ') || 'nothing'
  );
}

function whatHappens({ table, attempt, result, stop }: Example): string[] {
  const ruling = rulingOn(table, attempt);
  const ours = allCards(tableAfter(table, attempt));
  if (stop)
    return [`${stop.words}, with ${result.cards.slice(8, 12).flat().length} cards on the foundations.`];
  if (isSameCards(result.cards, allCards(table))) return ['The port moves, and the listing does not.'];
  const why = ruling.kind === 'refusal' ? `: ${written(ruling.reason)}` : '';
  const stacks = differingStacks(result.cards, ours).map(
    (stack) =>
      `Stack ${stack} ends in ${pileText(result.cards, stack)} in the listing, and in ${pileText(ours, stack)} in the port.`,
  );
  return [
    ruling.kind === 'move' ? 'Both move, but not alike.' : `The listing moves, and the port does not${why}.`,
    ...stacks.slice(0, 3),
  ];
}

/** The port's comments name the rule that each part of it keeps. */
function twinOf({ twinFiles }: Twins, rule: Rule): string | undefined {
  const words = rule === 'mouse' ? 'Any button picks' : `Rule ${rule}:`;
  const file = Object.keys(twinFiles).find((path) => twinFiles[path].includes(words));
  return file && `${file}:${twinFiles[file].split('\n').findIndex((line) => line.includes(words)) + 1}`;
}

function findingText({ rule, example, line, opening }: Finding, twins: Twins, command: string): string {
  const { table, attempt, path, result } = example;
  const twin = twinOf(twins, rule);
  const moves =
    path.length === 0 ? 'At the deal' : `After ${path.length} ${path.length === 1 ? 'move' : 'moves'}`;
  const clock = opening.clock > 0 ? ` --clock ${opening.clock}` : '';
  return indented([
    `${rule === 'mouse' ? 'The rule of the mouse' : `Rule ${rule}`} differs. ${moves}: ${attemptText(table, attempt)}.`,
    ...whatHappens(example),
    `The last clicks: ${clicksText(result.clicks)}`,
    line > 0 && `Line ${line}: ${printable(opening.source.text.split('\n')[line - 1].trim())}`,
    twin && `Our twin: ${twin}`,
    `To see it: ${command}${clock} --input "${printable(opening.input)}"`,
  ]);
}

function answersText(answers: readonly Answer[]): string {
  const verdictOn = ({ theirs, ours, grade }: Answer): string =>
    theirs === undefined ? '' : `${grade} ${theirs === ours ? 'holds' : 'does not hold'}`;
  const rows = [
    ['', 'Theirs', 'Ours', ''],
    ...answers.map((answer) => [answer.name, answer.theirs ?? 'not seen', answer.ours, verdictOn(answer)]),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column) + 2))
      .join('')
      .trimEnd(),
  );
  return indented(['2. What the page leaves open. None of this is a failure.', ...lines]);
}

/** How far steered play has covered the combinations of conditions. */
export function coverageLines({ coverage, legal, refused, mostMoves, mostPasses }: Progress): string[] {
  const { most } = coverage;
  return [
    `${counted(legal)} legal moves were made, and ${counted(refused)} others were tried.`,
    `Of the ${counted(LEGAL_TRIPLES)} legal combinations of source, card and receiver, ${counted(coverage.triplesOf('legal'))} were made. ${counted(coverage.triplesOf('refused'))} illegal ones were tried.`,
    `Play was steered to new pairs of these conditions: ${CONDITION_NAMES.join(', ')}.`,
    `That met ${counted(coverage.legal.pairCount)} pairs of values in legal moves, and ${counted(coverage.refusedPairs)} in refused ones, counted for each reason.`,
    `It reached runs of length ${most.count}, receivers of ${most['receiver height']}, ${mostPasses} ${mostPasses === 1 ? 'pass' : 'passes'} through the stock and ${counted(mostMoves)} moves in a game.`,
  ];
}

function triedText({ progress, opening, unconfirmed, isCutShort, findings }: Comparison): string {
  const { clicks, games, deals, wins } = progress;
  return indented([
    '3. What was tried',
    `${counted(clicks)} clicks with the left and the right button, in ${games} ${games === 1 ? 'game' : 'games'} on ${deals.size} ${deals.size === 1 ? 'deal' : 'deals'}. ${wins} were played to the win.`,
    opening.input !== '' && `Before its table it was given ${printable(opening.input)}.`,
    ...coverageLines(progress),
    findings.length > 0 &&
      'Play stopped soon after the first difference. Change that in a copy and run this again, to reach the rarer moves.',
    findings.some(({ line }) => line > 0) &&
      'The line named is where its run left the usual way. The cause may stand a few lines on.',
    isCutShort && 'Play stopped early, because this listing is slow.',
    unconfirmed > 0 &&
      `${unconfirmed} more differences did not show again with slower clicks from the deal, and are left out.`,
    'Not tried: how it looks and sounds, its keys, the middle button, clicks on the bare table, what it does after a win, and most rules that need three other conditions at once.',
  ]);
}

/** `command` runs the listing, and still lacks its input. */
export function comparisonReport(comparison: Comparison, twins: Twins, command: string): string {
  const { findings, answers } = comparison;
  const verdict =
    findings.length === 0 ? 'The listing and the port agree.' : 'The listing and the port differ.';
  const rules = indented([
    `1. The printed rules: ${verdict}`,
    ...findings.map((finding) => findingText(finding, twins, command)),
  ]);
  return [rules, answersText(answers), triedText(comparison)].join('\n\n');
}
