import { text } from '../compile/code.ts';
import { illegal } from '../errors.ts';
import { dueTrap } from '../machine/events.ts';
import { type Machine, TICKS_A_SECOND } from '../machine/machine.ts';
import { type Functions, type Statements, within } from './args.ts';

const DAY = 86400;
const FIRST_DAY = Date.UTC(1992, 0, 1) / 1000;

function secondsOf({ clockStart, ticks }: Machine): number {
  return clockStart + ticks / TICKS_A_SECOND;
}

export function secondsToday(machine: Machine): number {
  return ((secondsOf(machine) % DAY) + DAY) % DAY;
}

/** Such as "1992-01-01T00:00:00". */
function stamp(machine: Machine, site: number): string {
  machine.poll(site);
  return new Date((FIRST_DAY + secondsOf(machine)) * 1000).toISOString();
}

export const TIME_FUNCTIONS: Functions = {
  TIMER({ machine, compiler: { pc } }) {
    const get = (): number => {
      machine.poll(pc);
      // DOS tells the time in hundredths.
      return Math.fround(Math.floor(secondsToday(machine) * 100) / 100);
    };
    return { type: 'single', get };
  },
  TIME$: ({ machine, compiler: { pc } }) => text(() => stamp(machine, pc).slice(11, 19)),
  DATE$: ({ machine, compiler: { pc } }) =>
    text(() => stamp(machine, pc).replace(/(\d+)-(\d+)-(\d+).*/, '$2-$3-$1')),
};

export const TIME_STATEMENTS: Statements = {
  /** A key ends it and stays in the buffer. So does a trapped event. */
  SLEEP(args) {
    const { machine, compiler } = args;
    const seconds = args.optional(args.long) ?? (() => 0);
    let until = 0;
    let keys = 0;
    args.run(() => {
      until = seconds() > 0 ? machine.ticks + seconds() * TICKS_A_SECOND : Number.POSITIVE_INFINITY;
      keys = machine.keysPressed;
    });
    compiler.waitUntil(() => {
      const isOver = machine.ticks >= until || machine.keysPressed > keys || dueTrap(machine) !== undefined;
      machine.isBlocked = !isOver && until === Number.POSITIVE_INFINITY;
      if (machine.isBlocked) machine.askedAt = machine.ticks;
      return isOver;
    });
  },
  TIME$(args) {
    const { machine } = args;
    const get = args.text();
    args.run(() => {
      const [hours, minutes = 0, seconds = 0] = get().split(/[:.]/).map(Number);
      machine.clockStart +=
        3600 * within(hours, 0, 23) +
        60 * within(minutes, 0, 59) +
        within(seconds, 0, 59) -
        secondsToday(machine) +
        0.001;
    });
  },
  DATE$(args) {
    const { machine } = args;
    const get = args.text();
    args.run(() => {
      const [month, day, year] = get().split(/[-/]/).map(Number);
      const date = new Date(
        Date.UTC(
          within(year < 100 ? year + (year < 80 ? 2000 : 1900) : year, 1980, 2099),
          within(month, 1, 12) - 1,
          day,
        ),
      );
      if (date.getUTCDate() !== day) illegal();
      machine.clockStart += date.getTime() / 1000 - FIRST_DAY - (secondsOf(machine) - secondsToday(machine));
    });
  },
};
