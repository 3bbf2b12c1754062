import { expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { advise } from '../../src/solver/guess.ts';
import { solve } from '../../src/solver/solve.ts';
import { allCards, copyTable } from '../../src/table/stacks.ts';
import { homeOn, plainBest } from './plain-search.ts';
import { gameOf, RULE_SETS, replay, wander } from './play.ts';
import { recorded } from './recorded.ts';

test.each(Object.keys(RULE_SETS).slice(0, 5))(
  '%s: the best line of a lost end-game is a plain search’s',
  (name) => {
    const game = gameOf(RULE_SETS[name]);
    const endGames = recorded(`${name}: best`);
    expect(endGames.length).toBeGreaterThanOrEqual(50);
    for (const [at, { line, answer, table }] of endGames.entries()) {
      const most = Number(answer);
      const { best } = solve(game, table, { best: true });
      expect([best.home, homeOn(game, replay(game, table, best.moves))], line).toEqual([most, most]);
      if (at % 10 === 0) expect(plainBest(game, table, 300), line).toBe(most);
    }
  },
);

test.each(['columns', 'columnsAndStock'])(
  'a guess is the same however the unseen %s are shuffled',
  (unseen) => {
    const pick = dice(1);
    for (const [at, rules] of Object.values(RULE_SETS).slice(0, 4).entries()) {
      const game = gameOf(rules, 10 + at);
      const table = wander(game, game.deal(), 12, pick);
      const places = [1, 2, 3, 4, 5, 6, 7, ...(unseen === 'columns' ? [] : [13])].flatMap((stack) =>
        allCards(table)[stack - 1].flatMap((card, below) => (card < 0 ? [[stack, below + 1]] : [])),
      );
      const cards = places.map(([stack, index]) => table.stacks[stack][index]);
      const shuffled = copyTable(table);
      for (const [stack, index] of places)
        [shuffled.stacks[stack][index]] = cards.splice(pick(cards.length), 1);
      const { moves } = advise(game, table, { unseen });
      expect(moves).not.toEqual([]);
      expect(advise(game, shuffled, { unseen }).moves).toEqual(moves);
      replay(game, table, moves);
    }
  },
);
