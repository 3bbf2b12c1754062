// npx tsx test/bench/tune.ts ordered|vegas|free|freecell [GENERATIONS] prints better weights for that search.
// A (1+1) evolution strategy, on deals that the benchmark does not use. docs/solver.md has the method.
import { dice } from '../../src/listing/verify/cases.ts';
import { freecellPuzzle } from '../../src/solver/freecell/puzzle.ts';
import { QUICK } from '../../src/solver/freecell/weights.ts';
import { FREE_STOCK, ORDERED_STOCK } from '../../src/solver/klondike/estimate.ts';
import { orderedStockPuzzle } from '../../src/solver/klondike/ordered-stock.ts';
import { klondikePuzzle } from '../../src/solver/klondike/puzzle.ts';
import { bestFirst } from '../../src/solver/search.ts';
import { gameOf } from '../solver/play.ts';

const BUDGET = 4000;
const SEARCHES = {
  ordered: [
    { draw: 3 },
    ORDERED_STOCK,
    (game, weights) => orderedStockPuzzle(game, game.deal(), weights, 24),
  ],
  vegas: [
    { scoring: 'vegas' },
    ORDERED_STOCK,
    (game, weights) => orderedStockPuzzle(game, game.deal(), weights, 24),
  ],
  free: [{}, FREE_STOCK, (game, weights) => klondikePuzzle(game, game.deal(), weights)],
  freecell: [
    { game: 'freecell' },
    QUICK,
    (game, weights) => freecellPuzzle(game, game.deal(), 'likely', weights),
  ],
};
const [rules, start, puzzleFor] = SEARCHES[process.argv[2]];
const games = Array.from({ length: 400 }, (_, index) => gameOf(rules, 200_001 + index));
const roll = dice(1);

/** The mean number of positions, where a search that runs out counts double. */
function cost(weights) {
  const costs = games.map((game) => bestFirst({ ...puzzleFor(game, weights), line: () => [] }, BUDGET));
  return (
    costs.reduce((sum, { verdict, positions }) => sum + positions * (verdict === 'unknown' ? 2 : 1), 0) /
    games.length
  );
}

let best = { weights: start, cost: cost(start) };
for (let generation = 0; generation < Number(process.argv[3] ?? 200); generation++) {
  const nudged = (value) =>
    roll(3) > 0 ? value : Math.max(0, Math.round((value * (50 + roll(111))) / 100 + roll(5) - 2));
  const weights = Object.fromEntries(
    Object.entries(best.weights).map(([name, value]) => [name, nudged(value)]),
  );
  const child = { weights, cost: cost(weights) };
  if (child.cost >= best.cost) continue;
  best = child;
  console.log(best.cost.toFixed(0), JSON.stringify(weights));
}
