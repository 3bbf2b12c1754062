import type { Site } from '../../basic/compile/compiler.ts';
import { describeFault } from '../../basic/errors.ts';
import { Program } from '../../basic/program.ts';
import type { Source } from '../../basic/source.ts';
import { parse } from '../../basic/syntax/parser.ts';
import { give, giveNumber, letGo } from '../../basic/typist.ts';
import { isSolit, onLines, stacksIn } from '../solit-program.ts';
import { type Listing, ListingStopped } from './lockstep.ts';

/** 22 seconds of the machine's time: more than the winner's tune, or the book's slow deal at a second a stack. */
export const MOST_TICKS = 400;

/** Whether the program has wanted input, and found none, in the last two ticks since `since`. */
export function waitsForInput({ machine }: Program, since: number, askedBefore: number): boolean {
  return (
    machine.askedAt === machine.clock.ticks - 1 &&
    askedBefore === machine.clock.ticks - 2 &&
    askedBefore >= since
  );
}

/** The listing on our own machine, through its own prompt and mouse. Null if the source is another program. */
export function ourMachine(source: Source): Listing | null {
  const [low, high] = ([25, 43] as const)
    .map((lines) => onLines(source, lines))
    .map((text) => ({ text, statements: parse(text) }));
  const sample = new Program(low.text, low.statements);
  if (!isSolit(sample)) return null;
  const keyOf = ({ line, column }: Site): number => 1000 * line + column;
  const isStatement = (site: Site, pc: number): boolean => site.start === pc && !site.scope.heading;
  return {
    statements: sample.compiled.sites.filter(isStatement).map(keyOf),
    async start({ deal, lines }, onStatement) {
      const { text, statements } = lines === 25 ? low : high;
      const program = new Program(text, statements);
      const { machine } = program;
      let nextDeal = deal;
      const note = (site: Site): boolean => {
        onStatement?.(keyOf(site));
        return false;
      };
      const watcher = onStatement && note;
      const settle = (): void => {
        for (let since = machine.clock.ticks, left = MOST_TICKS; left > 0; left--) {
          const { askedAt } = machine;
          program.runTick(watcher);
          if (machine.fault)
            throw new ListingStopped(`line ${machine.fault.line}: ${describeFault(machine.fault)}`);
          if (machine.hasEnded) throw new ListingStopped('The listing has ended.');
          if (machine.isEditing) {
            giveNumber(machine, nextDeal++);
            since = machine.clock.ticks;
          } else if (waitsForInput(program, since, askedAt)) {
            return;
          }
        }
        throw new ListingStopped('The listing does not ask for the next click.');
      };
      settle();
      return {
        side: () => ({ screen: machine.video.screen(), cards: stacksIn(program) }),
        async click(cell) {
          give(machine, { cell, button: 0 });
          letGo(machine);
          settle();
        },
      };
    },
  };
}
