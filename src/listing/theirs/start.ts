// Runs a listing until its table stands, just as `solit run` would.

import { describeFault } from '../../basic/errors.ts';
import { Program } from '../../basic/program.ts';
import { readScript } from '../../basic/script.ts';
import type { Source } from '../../basic/source.ts';
import type { Statement } from '../../basic/syntax/tree.ts';
import { Typist } from '../../basic/typist.ts';
import { InputError, quoted } from '../../input/error.ts';
import type { Cell } from '../../pc/screen.ts';
import { screenText } from '../../pc/screen-text.ts';
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { tableOf, topPlace } from '../../table/stacks.ts';
import { isSameCards, isWholePack, missingArrays, missingCodes, readerFor } from './arrays.ts';
import { Driver, quickSeat } from './driver.ts';

/** A listing, and what to type before its table appears. */
export interface Opening {
  readonly source: Source;
  readonly statements: readonly Statement[];
  readonly input: string;
  /** The time of day in seconds, which decides the deal of a listing with RANDOMIZE TIMER. */
  readonly clock: number;
}

const SECONDS = 60;
/** What gets past a title. An answer to a question could change the rules, so none is guessed. */
const GUESSES = ['{Enter}', '{Space}', '{Click 1,1}'];
const MOST_SCREENS = 4;
export const CORNER: Cell = { row: 1, column: 1 };

export function start({ source, statements, input, clock }: Opening): Program {
  const program = new Program(source, statements);
  program.machine.clock.start = clock;
  new Typist(program, SECONDS).type(readScript(input, source.codePage));
  return program;
}

/** It takes a second of the program's time. */
function looksAtMouse(program: Program): boolean {
  const { mouseLooks } = program.machine;
  for (let left = 19; left > 0 && !program.isOver; left--) {
    program.runTick();
    if (program.machine.mouseLooks > mouseLooks) return true;
  }
  return false;
}

export function isAtTable(program: Program): boolean {
  return looksAtMouse(program) && isWholePack(readerFor(program)(program));
}

/** A title may stand over arrays that are already dealt. Then the stock deals only after one more click. */
export function wantsClickToStart(driver: Driver): boolean {
  const cards = driver.cards();
  const table = tableOf(cards);
  const draw = [STOCK, WASTE].map((stack) => driver.layout.cellOf(table, topPlace(table, stack)));
  const changesCards = (clicks: readonly Cell[]): boolean =>
    driver.trying(() => {
      for (const click of clicks) driver.click(click);
      return !isSameCards(cards, driver.cards());
    });
  return !changesCards(draw) && changesCards([CORNER, ...draw]);
}

function whyNotAtTable(program: Program): string {
  const { machine, site } = program;
  const { fault } = machine;
  const cards = readerFor(program)(program);
  const count = cards.flat().length;
  if (fault?.kind === 'unsupported') {
    return `Line ${fault.line}: ${fault.message}. Only text mode and the mouse's INT 33h run here. If that line calls the mouse, check the DATA of its machine code. Otherwise leave it out, or draw the cards with PRINT.`;
  }
  if (fault)
    return `It stops before its table appears. Line ${fault.line}: ${describeFault(fault)}. Mend that line.`;
  if (count > 0 && !isWholePack(cards)) {
    const missing = missingCodes(cards);
    const lack =
      missing.length > 0
        ? `, and lack the codes ${missing.slice(0, 8).join(', ')}${missing.length > 8 ? ' and more' : ''}`
        : '';
    return `Its arrays hold no whole pack: they have ${count} cards${lack}. Each code from 1 to 52 must be there once, negated if face down. Check the shuffle and the deal.`;
  }
  if (machine.hasEnded)
    return 'It ends without waiting for the mouse. See its last screen with solit run, and answer any question with --input.';
  if (machine.mouseLooks > 0 && count === 0) {
    return 'It waits for the mouse, but ptrs() counts no card, so its arrays hold no whole pack. If it needs a click to deal, give that with --input "{Click row,column}".';
  }
  if (machine.askedAt < 0 && machine.mouseLooks === 0) {
    return `It runs on at line ${site.line}, and never asks for the mouse. Look for an endless loop there.`;
  }
  const next =
    'If that is a question, answer it with --input, such as --input "1{Enter}". A game that is played by keys cannot be compared.';
  const question = screenText(program.screen()).trim().split('\n').at(-1)?.trim() ?? '';
  return `It waits for keys on line ${site.line} of its file, and not for the mouse. Its screen ends in ${quoted(question, 80)}. ${next}`;
}

/** Without `given`, it tries the keys that pass a title. Throws an InputError that says why it cannot be compared. */
export function openingOf(source: Source, statements: readonly Statement[], given?: string): Opening {
  const missing = missingArrays(new Program(source, statements));
  if (missing.length > 0) {
    const names = missing.map((name) => `${name}()`).join(' and ');
    throw new InputError(
      `It has no ${names}, which the book's page prints. Give its arrays those names in the main program. Use solit run for other programs.`,
    );
  }
  const repeats = GUESSES.flatMap((guess) =>
    Array.from({ length: MOST_SCREENS }, (_, more) => guess.repeat(more + 1)),
  );
  const inputs = given === undefined ? ['', ...repeats, '{Enter}{Click 1,1}'] : [given];
  const reasons: string[] = [];
  for (const input of inputs) {
    const opening = { source, statements, input, clock: 0 };
    const program = start(opening);
    if (isAtTable(program)) {
      return wantsClickToStart(new Driver(quickSeat(program)))
        ? { ...opening, input: `${input}{Click 1,1}` }
        : opening;
    }
    const hasGotFurther = program.machine.fault || readerFor(program)(program).flat().length > 0;
    if (hasGotFurther) reasons.unshift(whyNotAtTable(program));
    else reasons.push(whyNotAtTable(program));
    if (program.isOver && input === '') break;
  }
  throw new InputError(reasons[0]);
}

const SECONDS_APART = 37;

/** Gives the opening of each game from 0. Where the time does not change the deal, a number in the input may. */
export function openingsFrom(first: Opening): (game: number) => Opening {
  const dealOf = (opening: Opening): string => {
    const program = start(opening);
    return isAtTable(program) ? readerFor(program)(program).join('/') : '';
  };
  const later = (game: number): Opening => ({ ...first, clock: SECONDS_APART * game });
  const numbered = (game: number): Opening => ({
    ...first,
    input: first.input.replace(/\d+(?![^{]*})/, (number) => String(Number(number) + game)),
  });
  const deal = dealOf(first);
  return dealOf(later(1)) === deal && ![deal, ''].includes(dealOf(numbered(1))) ? numbered : later;
}
