// Holds another author's listing to the rules that the book's page prints.
import type { Source } from '../../basic/source.ts';
import { parse } from '../../basic/syntax/parser.ts';
import { InputError } from '../../input/error.ts';
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { allCards, type Table } from '../../table/stacks.ts';
import type { Click } from '../verify/cases.ts';
import { type Cards, isSameCards, readerFor } from './arrays.ts';
import { type Attempt, type Habits, rightResults, rulingOn, tableAfter } from './attempts.ts';
import { lineToBlame, type Open, usualSteps } from './blame.ts';
import { Driver, inOurCodes, OUR_SUITS, quickSeat } from './driver.ts';
import { type Example, exampleOf } from './examples.ts';
import { explore, type Parting, type Progress } from './explore.ts';
import { isAtTable, type Opening, openingOf, openingsFrom, start } from './start.ts';
import { readSuits, type SuitsRead } from './suits.ts';
import { type Answer, openSurvey } from './survey.ts';

/** One of the book's eight, or what it says of the mouse. */
export type Rule = number | 'mouse';

export interface Finding {
  readonly rule: Rule;
  readonly example: Example;
  /** Its input holds the clicks too. */
  readonly opening: Opening;
  /** 0 where it cannot be told. */
  readonly line: number;
}

export interface Comparison {
  readonly findings: readonly Finding[];
  /** Partings that slower clicks from the deal did not show again. */
  readonly unconfirmed: number;
  readonly answers: readonly Answer[];
  readonly progress: Progress;
  readonly opening: Opening;
  readonly isCutShort: boolean;
}

export interface CompareOptions {
  readonly input?: string;
  readonly suits?: SuitsRead;
  readonly clicks?: number;
  /** With false it only finds out whether they differ, and names no line. */
  readonly blames?: boolean;
  /** It does not stop soon after a parting. */
  readonly playsOn?: boolean;
  /** Gets the share that is done, and says whether there is time to go on. */
  hasTime?(share: number): boolean;
}

export const USUAL_CLICKS = 135_000;
/** It plays on for so many after the first difference, to meet those of other rules. */
const CLICKS_AFTER_PARTING = 4000;
const MOST_FINDINGS = 4;
/** After so many, it is clear that our clicks do not reach its cards. */
const GAMES_WITHOUT_A_MOVE = 3;

function ruleOf(table: Table, attempt: Attempt): Rule {
  const ruling = rulingOn(table, attempt);
  if (ruling.kind === 'refusal') return ruling.rule ?? 3;
  if (ruling.kind !== 'move') return 'mouse';
  const { from, to, count } = ruling.move;
  if (from === STOCK) return 7;
  if (to === STOCK) return 8;
  if (from === to) return 5;
  if (to > WASTE) return table.ptrs[to] === 0 ? 2 : 1;
  if (count > 1) return 4;
  return table.ptrs[to] === 0 ? 6 : 3;
}

function ruleBroken({ table, attempt, result }: Example): Rule {
  if (attempt.rightClicks) return 'mouse';
  const ours = allCards(tableAfter(table, attempt));
  const faceUp = (cards: Cards): Cards => cards.map((pile) => pile.map(Math.abs));
  const hasOnlyTurnedMore =
    !isSameCards(ours, result.cards) && isSameCards(faceUp(ours), faceUp(result.cards));
  return hasOnlyTurnedMore && attempt.to !== null ? 5 : ruleOf(table, attempt);
}

function scriptOf(clicks: readonly Click[]): string {
  return clicks
    .map(({ row, column, button }) => `{${button ? 'RightClick' : 'Click'} ${row},${column}}`)
    .join('');
}

/** At a person's pace, and with nothing taken back: just what `solit run` does with these clicks. */
function isConfirmed(opening: Opening, example: Example, { suits }: SuitsRead, habits: Habits): boolean {
  const { table, attempt, clicksBefore, result } = example;
  const read = readerFor(start(opening));
  const [before, after] = [clicksBefore, [...clicksBefore, ...result.clicks]].map((clicks) =>
    start({ ...opening, input: opening.input + scriptOf(clicks) }),
  );
  const isRight = rightResults(table, attempt, habits).some((cards) =>
    isSameCards(cards, inOurCodes(read(after), suits)),
  );
  const hasStopped = after.isOver || !isAtTable(after);
  return (
    isSameCards(allCards(table), inOurCodes(read(before), suits)) &&
    (!isRight || (example.stop !== null && hasStopped))
  );
}

function suitsOf(driver: Driver | null, habits: Habits): SuitsRead {
  const suits = driver && readSuits(driver, habits);
  if (suits) return suits;
  throw new InputError(
    'Its screen does not tell the suits of its codes 1-13, 14-26, 27-39 and 40-52. Name them with --suits, such as --suits SHCD.',
  );
}

/** Throws an InputError, with the next step, if it cannot be compared. */
export async function compareListing(source: Source, options: CompareOptions = {}): Promise<Comparison> {
  const { clicks: budget = USUAL_CLICKS, blames = true, hasTime } = options;
  const opening = openingOf(source, parse(source), options.input);
  const openings = openingsFrom(opening);
  const habits: Habits = { ways: {} };
  let suits: SuitsRead = { suits: OUR_SUITS, from: 'option' };
  const open: Open = (game, watcher) => {
    const program = start(openings(game));
    return isAtTable(program)
      ? Object.assign(new Driver(quickSeat(program, watcher)), { suits: suits.suits })
      : null;
  };
  suits = options.suits ?? suitsOf(open(0), habits);
  const survey = openSurvey(suits, habits);
  const partings = new Map<string, Parting>();
  let lastClick = budget;
  let isCutShort = false;
  let hasMovedAlike = false;
  const progress = explore({
    habits,
    open,
    onPosition: survey.ask,
    goesOn({ clicks, games }) {
      if (!hasMovedAlike && games > GAMES_WITHOUT_A_MOVE) return false;
      if (partings.size > 0 && !options.playsOn)
        lastClick = Math.min(lastClick, clicks + (blames ? CLICKS_AFTER_PARTING : 0));
      isCutShort ||= hasTime?.(clicks / budget) === false;
      return clicks < lastClick && !isCutShort;
    },
    onAgreement(table, attempt) {
      hasMovedAlike ||= rulingOn(table, attempt).kind === 'move';
    },
    onParting(parting) {
      const { table, attempt, path } = parting;
      const key = `${ruleOf(table, attempt)} ${rulingOn(table, attempt).kind}`;
      if (path.length < (partings.get(key)?.path.length ?? Number.POSITIVE_INFINITY))
        partings.set(key, parting);
    },
  });
  const findings: Finding[] = [];
  let unconfirmed = 0;
  const usual = partings.size > 0 && blames ? usualSteps(open, habits) : null;
  for (const parting of [...partings.values()].sort((one, other) => one.path.length - other.path.length)) {
    if (findings.length === (blames ? MOST_FINDINGS : 1)) break;
    const example = await exampleOf(() => open(parting.game), parting, habits);
    const own = openings(parting.game);
    if (!example || !isConfirmed(own, example, suits, habits)) {
      unconfirmed += 1;
      continue;
    }
    const line =
      usual && !example.attempt.rightClicks ? lineToBlame(open, source, usual, example, habits) : 0;
    const rule = ruleBroken(example);
    if (rule === 'mouse' && findings.some((other) => other.rule === rule)) continue;
    const input = own.input + scriptOf([...example.clicksBefore, ...example.result.clicks]);
    if (line === 0 || !findings.some((other) => other.line === line))
      findings.push({ rule, example, line, opening: { ...own, input } });
  }
  if (blames && !hasMovedAlike && !findings.some(({ example }) => example.stop)) {
    throw new InputError(
      "No click at the book's coordinates moves a card. Check where it lays out its stacks, the DATA of its mouse routine, and how it turns the mouse's position into a row and a column.",
    );
  }
  const hasStoppedInVain = findings.length === 0 && lastClick < budget;
  if (hasStoppedInVain) return compareListing(source, { ...options, playsOn: true });
  return { findings, unconfirmed, answers: survey.answers(), progress, opening, isCutShort };
}
