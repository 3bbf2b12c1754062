import type { Site } from '../../basic/compile/compiler.ts';
import { describeFault } from '../../basic/errors.ts';
import { Program, type Watcher } from '../../basic/program.ts';
import type { Source } from '../../basic/source.ts';
import { parse } from '../../basic/syntax/parser.ts';
import { giveNumber } from '../../basic/typist.ts';
import { clickIn, isSolit, onLines, setPosition, stacksIn } from '../solit-program.ts';
import type { Batch } from './cases.ts';
import { type Listing, ListingLoops, ListingStopped, type Running } from './lockstep.ts';

/** 22 seconds of the machine's time: more than the winner's tune, or the book's slow deal at a second a stack. */
export const MOST_TICKS = 400;

export interface OurListing extends Listing {
  /** As `start`, with a look at the program before each statement. */
  watch(batch: Batch, onSite: (site: Site, program: Program) => void): Promise<Running>;
}

/** It has taken every click, and in the last tick it has asked for another. */
export function waitsForClick({ machine, site }: Program): boolean {
  const hasPress = machine.mouse.presses.some(({ count }) => count > 0);
  const isAsking =
    /^(WAITCLICK|MOUSE)$/.test(site.scope.heading?.name ?? '') && machine.stack.returns.length === 0;
  return isAsking && !hasPress && machine.askedAt === machine.clock.ticks - 1;
}

function running(program: Program, firstDeal: number, watcher?: Watcher): Running {
  const { machine } = program;
  let nextDeal = firstDeal;

  function settle(): void {
    for (let left = MOST_TICKS; left > 0; left--) {
      program.runTick(watcher);
      if (machine.fault) throw new ListingStopped(describeFault(machine.fault), machine.fault.line);
      if (machine.hasEnded) throw new ListingStopped('The listing has ended', program.site.line);
      if (machine.isEditing) giveNumber(machine, nextDeal++);
      else if (waitsForClick(program)) return;
    }
    throw new ListingLoops('The listing does not ask for the next click', program.site.line);
  }

  settle();
  return {
    side: () => ({ screen: machine.video.screen(), cards: stacksIn(program) }),
    async click(cell) {
      clickIn(program, cell);
      settle();
    },
    async setPosition(position) {
      setPosition(program, position);
      settle();
    },
  };
}

function keyOf({ line, column }: Site): number {
  return 1000 * line + column;
}

/** The listing on our own machine, through its own prompt and mouse. Null if the source is another program. */
export function ourMachine(source: Source): OurListing | null {
  const [low, high] = ([25, 43] as const)
    .map((lines) => onLines(source, lines))
    .map((text) => ({ text, statements: parse(text) }));
  const sample = new Program(low.text, low.statements);
  if (!isSolit(sample)) return null;
  const isStatement = (site: Site, pc: number): boolean => site.start === pc && !site.scope.heading;

  async function watch(
    [{ deal, lines }]: Batch,
    onSite?: (site: Site, program: Program) => void,
  ): Promise<Running> {
    const { text, statements } = lines === 25 ? low : high;
    const program = new Program(text, statements);
    const watcher = (site: Site): boolean => {
      onSite?.(site, program);
      return false;
    };
    return running(program, deal, onSite && watcher);
  }

  return {
    statements: sample.compiled.sites.filter(isStatement).map(keyOf),
    start: (batch, onStatement) => watch(batch, onStatement && ((site) => onStatement(keyOf(site)))),
    watch,
  };
}
