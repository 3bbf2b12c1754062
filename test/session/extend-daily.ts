// npm run daily -- 2036-11-30. Extends the list of daily deals to that date, and changes no listed day.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { dayNumber, strictestRules } from '../../src/session/play/daily.ts';
import list from '../../src/session/play/daily-deals.json' with { type: 'json' };
import { gameFor, VARIANTS, type Variant } from '../../src/session/play/games.ts';
import { solve } from '../../src/solver/solve.ts';
import { LAST_DEAL } from '../../src/table/game.ts';
import { replay } from '../solver/play.ts';

const LIST_FILE = fileURLToPath(new URL('../../src/session/play/daily-deals.json', import.meta.url));

/** A candidate that needs more positions is passed over, so that new days are about as easy as listed ones. */
const CHOOSING_BUDGET = 3_000;

/** The inverse of `dayNumber`. */
export function dateOf(day: number): string {
  const date = new Date(list.firstDay);
  date.setUTCDate(date.getUTCDate() + day);
  return date.toISOString().slice(0, 10);
}

/** The solver has rules of its own, so only a line that wins on the real ones counts. */
export function isProved(variant: Variant, deal: number, budget?: number): boolean {
  return strictestRules(variant, deal).every((setup) => {
    const game = gameFor(setup);
    const { verdict, moves, hasOtherRules } = solve(game, game.deal(), { budget });
    if (hasOtherRules) throw new Error(`The solver does not know the rules of ${variant.name}.`);
    return verdict === 'won' && game.isWon(replay(game, game.deal(), moves));
  });
}

function candidate(date: string, attempt: number): number {
  let hash = 0x811c9dc5; // FNV-1a
  for (const letter of `${attempt} ${date}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return ((hash >>> 0) % LAST_DEAL) + 1;
}

function firstProved(variant: Variant, date: string): number {
  for (let attempt = 0; ; attempt++) {
    const deal = candidate(date, attempt);
    if (isProved(variant, deal, CHOOSING_BUDGET)) return deal;
  }
}

export function extended(variant: Variant, listed: readonly number[], lastDate: string): number[] {
  const deals = [...listed];
  while (deals.length <= dayNumber(lastDate)) deals.push(firstProved(variant, dateOf(deals.length)));
  return deals;
}

/** `Date.parse` alone would take "2032" and "2032-02-30". */
function isDate(text: string): boolean {
  const day = dayNumber(text);
  return Number.isInteger(day) && dateOf(day) === text;
}

function main(lastDate = ''): void {
  if (!isDate(lastDate)) {
    console.error('Give the last day to list, as in: npm run daily -- 2036-11-30');
    process.exitCode = 2;
    return;
  }
  const deals = { ...list.deals };
  for (const variant of VARIANTS) {
    const listed = list.deals[variant.name];
    const longer = extended(variant, listed, lastDate);
    deals[variant.name] = longer;
    console.log(`${variant.name}: ${longer.length - listed.length} added, to ${dateOf(longer.length - 1)}`);
  }
  // The linter checks the layout of JSON too.
  const input = JSON.stringify({ ...list, deals }, null, 2);
  const biome = fileURLToPath(import.meta.resolve('@biomejs/biome/bin/biome'));
  const text = execFileSync(process.execPath, [biome, 'format', `--stdin-file-path=${LIST_FILE}`], { input });
  writeFileSync(LIST_FILE, text);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) main(process.argv[2]);
