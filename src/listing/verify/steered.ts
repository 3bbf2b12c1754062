// Steered play on an edit of our listing. What it finds becomes a case, which the lockstep then judges like any other.
import { Program } from '../../basic/program.ts';
import type { Source } from '../../basic/source.ts';
import { parse } from '../../basic/syntax/parser.ts';
import { giveNumber } from '../../basic/typist.ts';
import { newgame } from '../../solit/main.ts';
import { allCards } from '../../table/stacks.ts';
import { onLines } from '../solit-program.ts';
import { isSameCards } from '../theirs/arrays.ts';
import { type Habits, WAYS } from '../theirs/attempts.ts';
import { Driver, quickSeat } from '../theirs/driver.ts';
import { exampleOf } from '../theirs/examples.ts';
import { explore, type Parting, type Progress } from '../theirs/explore.ts';
import type { Batch } from './cases.ts';
import { dealNumber } from './games.ts';
import { MOST_TICKS, waitsForClick } from './our-machine.ts';

export const STEERED_CLICKS = 90_000;

export interface Steered {
  readonly progress: Progress;
  /** None if the two have agreed. */
  readonly batches: readonly Batch[];
}

export async function steerOurs(
  source: Source,
  budget: number,
  onProgress?: (share: number) => void,
): Promise<Steered> {
  const text = onLines(source, 25);
  const statements = parse(text);
  const habits: Habits = {
    ways: { draw: WAYS.draw[0], recycle: WAYS.recycle[0], turn: WAYS.turn[0] },
    keepsOrder: false,
  };
  const batches: Batch[] = [];
  const partings: Parting[] = [];

  function open(game: number): Driver | null {
    const deal = dealNumber(game);
    const program = new Program(text, statements);
    for (let left = MOST_TICKS; left > 0 && !program.isOver && !waitsForClick(program); left--) {
      program.runTick();
      if (program.machine.isEditing) giveNumber(program.machine, deal);
    }
    const driver = new Driver(quickSeat(program));
    if (isSameCards(allCards(newgame(deal)), driver.cards())) return driver;
    batches.push([{ deal, lines: 25, clicks: [] }]);
    return null;
  }

  const progress = explore({
    habits,
    open,
    onParting: (parting) => partings.push(parting),
    goesOn({ clicks }) {
      onProgress?.(clicks / budget);
      return clicks < budget && batches.length + partings.length === 0;
    },
  });
  const [parting] = partings;
  const example = parting && (await exampleOf(() => open(parting.game), parting, habits));
  if (example) {
    batches.push([
      {
        deal: dealNumber(example.game),
        lines: 25,
        clicks: [...example.clicksBefore, ...example.result.clicks],
      },
    ]);
  }
  return { progress, batches };
}
