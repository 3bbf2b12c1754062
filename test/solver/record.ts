// npm run end-games. Finds end-games and judges them by a plain search, which is too slow for each run of the tests.
import { writeFileSync } from 'node:fs';
import { endGames, stockEndGames } from './end-games.ts';
import { homeOn, plainBest } from './plain-search.ts';
import { gameOf, RULE_SETS } from './play.ts';
import { END_GAMES_FILE, writePosition } from './recorded.ts';

const GAMES = 400;
const PLAIN_LIMIT = 60;

const hasOwnStock = (name) => name.startsWith('Klondike,');

function verdicts(name, seed) {
  const game = gameOf(RULE_SETS[name]);
  const lines = new Set();
  const found = hasOwnStock(name) ? stockEndGames(game, 1) : endGames(game, seed, PLAIN_LIMIT);
  for (const { table, verdict, needsTakeBack } of found) {
    lines.add(`${needsTakeBack ? 'needsTakeBack' : verdict} ${writePosition(table)}`);
    if (lines.size === GAMES) break;
  }
  return [...lines];
}

/** Lost ones, each with the most cards that can go home. */
function bestLines(name) {
  const game = gameOf(RULE_SETS[name]);
  const lines = [];
  let gaining = 0;
  for (const { table, verdict } of hasOwnStock(name)
    ? stockEndGames(game, 2)
    : endGames(game, 2, PLAIN_LIMIT)) {
    const most = verdict === 'lost' ? plainBest(game, table, 300) : null;
    if (most === null) continue;
    lines.push(`${most} ${writePosition(table)}`);
    gaining += Number(most > homeOn(game, table));
    if (lines.length >= 50 && gaining >= 10) break;
  }
  return lines;
}

const names = Object.keys(RULE_SETS);
const seedOf = (name) => names.filter((each) => !hasOwnStock(each)).indexOf(name) + 1;
const sections = [
  ...names.map((name) => [name, ...verdicts(name, seedOf(name))]),
  ...names.slice(0, 5).map((name) => [`${name}: best`, ...bestLines(name)]),
];
writeFileSync(END_GAMES_FILE, `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`);
