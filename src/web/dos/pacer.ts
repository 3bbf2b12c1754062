import { TICKS_A_SECOND } from '../../basic/machine/clock.ts';

const TICK_MILLISECONDS = 1000 / TICKS_A_SECOND;
/** A program gives way to the page at least this often. */
export const SLICE_MILLISECONDS = 12;

/** Gives how many ticks of the PC's clock are due. Time that the page was away or behind is not made up. */
export function openPacer(): () => number {
  let due = performance.now();
  return () => {
    const now = performance.now();
    const ticks = Math.max(0, Math.ceil((now - due) / TICK_MILLISECONDS));
    due = ticks > 3 ? now + TICK_MILLISECONDS : due + ticks * TICK_MILLISECONDS;
    return Math.min(ticks, 3);
  };
}

/** The local time, in seconds from the machine's first day. */
export function localClock(): number {
  return (Date.now() - Date.UTC(1992, 0, 1)) / 1000 - 60 * new Date().getTimezoneOffset();
}
