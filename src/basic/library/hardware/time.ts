import { illegal, within } from '../../errors.ts';
import { TICKS_A_SECOND } from '../../machine/clock.ts';
import type { Machine } from '../../machine/machine.ts';
import { type Functions, numberOf, type Statements, statement, stringOf, waiting } from '../builtin.ts';

const DAY = 86400;
const FIRST_DAY = Date.UTC(1992, 0, 1) / 1000;
const STEPS_OF_A_STAMP = 5;

export function secondsToday({ clock }: Machine): number {
  return ((clock.seconds % DAY) + DAY) % DAY;
}

/** Such as "1992-01-01T00:00:00". */
function stamp(machine: Machine): string {
  machine.clock.spend(STEPS_OF_A_STAMP);
  machine.poll();
  return new Date((FIRST_DAY + machine.clock.seconds) * 1000).toISOString();
}

export const TIME_FUNCTIONS: Functions = {
  TIMER: numberOf('single', [], (machine) => {
    machine.poll();
    // DOS tells the time in hundredths.
    return Math.fround(Math.floor(secondsToday(machine) * 100) / 100);
  }),
  TIME$: stringOf([], (machine) => stamp(machine).slice(11, 19)),
  DATE$: stringOf([], (machine) => stamp(machine).replace(/(\d+)-(\d+)-(\d+).*/, '$2-$3-$1')),
};

export const TIME_STATEMENTS: Statements = {
  /** A key ends it and stays in the buffer. So does a trapped event. */
  SLEEP: waiting(['long?'], function* (machine, seconds = 0) {
    const { clock, events, keysPressed } = machine;
    const until = seconds > 0 ? clock.ticks + seconds * TICKS_A_SECOND : Number.POSITIVE_INFINITY;
    machine.isBlocked = seconds <= 0;
    while (clock.ticks < until && machine.keysPressed === keysPressed && !events.due) {
      if (machine.isBlocked) machine.askedAt = clock.ticks;
      yield;
    }
    machine.isBlocked = false;
  }),
  TIME$: statement(['text'], (machine, time) => {
    const [, hours, minutes = '0', seconds = '0'] =
      /^(\d\d?)(?:[:.](\d\d?))?(?:[:.](\d\d?))?$/.exec(time) ?? illegal();
    const wanted =
      3600 * within(Number(hours), 0, 23) +
      60 * within(Number(minutes), 0, 59) +
      within(Number(seconds), 0, 59);
    // A hair more, so that rounding does not show the second before.
    machine.clock.start += wanted - secondsToday(machine) + 0.001;
  }),
  DATE$: statement(['text'], (machine, text) => {
    const { clock } = machine;
    const [, month, day, year] = (/^(\d\d?)[-/](\d\d?)[-/](\d\d|\d{4})$/.exec(text) ?? illegal()).map(Number);
    const date = new Date(
      Date.UTC(within(year < 100 ? 1900 + year : year, 1980, 2099), within(month, 1, 12) - 1, day),
    );
    if (date.getUTCDate() !== day) illegal();
    clock.start += date.getTime() / 1000 - FIRST_DAY - (clock.seconds - secondsToday(machine));
  }),
};
