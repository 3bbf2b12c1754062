import type { Machine } from './machine.ts';
import type { Side } from './verdict.ts';

export const WATCHED = ['row%', 'column%', 'card%'] as const;

/** The listing just after one statement. */
export interface Step extends Side {
  readonly line: number;
  /** In the order of WATCHED. */
  readonly variables: readonly number[];
}

/** Shares the screen with the step before while it is the same, as it is for most statements. */
export function stepOf(machine: Machine, line: number, before?: Step): Step {
  const { rows, bytes } = machine.screen;
  const isSame = before !== undefined && sameBytes(before.screen.bytes, bytes);
  return {
    line,
    screen: isSame ? before.screen : { rows, bytes: bytes.slice() },
    cards: machine.cards(),
    variables: WATCHED.map((name) => machine.variable(name)),
  };
}

function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  for (let offset = 0; offset < one.length; offset++) if (one[offset] !== other[offset]) return false;
  return true;
}

/** Every statement that `action` makes the listing run. The first step is the state before them, on line 0. */
export async function trace(machine: Machine, action: () => Promise<void>): Promise<Step[]> {
  const steps = [stepOf(machine, 0)];
  machine.observer = ({ line }) => steps.push(stepOf(machine, line, steps[steps.length - 1]));
  await action();
  machine.observer = null;
  return steps;
}
