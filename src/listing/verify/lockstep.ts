// Gives the listing and the port the same clicks, and compares them after each.
import type { Cell } from '../../pc/screen.ts';
import type { Table } from '../../table/stacks.ts';
import { compareSides, differingStacks, type Side } from '../sides.ts';
import type { Batch, Case } from './cases.ts';
import { movesOnly } from './games.ts';
import { startPort } from './port.ts';
import { shrink } from './shrink.ts';

/** The listing has met an error, or has ended. */
export class ListingStopped extends Error {
  /** 0 where it cannot be told. */
  readonly line: number;

  constructor(message: string, line = 0) {
    super(message);
    this.line = line;
  }
}

/** The listing runs on, and never asks for the next click. */
export class ListingLoops extends ListingStopped {}

/** A listing that waits for a click. Each of these throws if it stops. */
export interface Running {
  side(): Side;
  click(cell: Cell): Promise<void>;
  /** Sets the arrays, lets go of the source, and has the table drawn. */
  setPosition(position: Table): Promise<void>;
}

/** A listing on some machine. */
export interface Listing {
  /** Each statement outside the hardware procedures, as 1000 × line + column. */
  readonly statements: readonly number[];
  /** Runs it up to its first wait for a click. */
  start(batch: Batch, onStatement?: (statement: number) => void): Promise<Running>;
}

/** `rule`: only one side moved cards. `arrays`: both did, or dealt, but not alike. `cells`: only the screens differ. */
export const KINDS = ['rule', 'arrays', 'cells', 'stop', 'loop'] as const;
export type Kind = (typeof KINDS)[number];

export interface Difference {
  readonly kind: Kind;
  /** With the clicks up to the difference. */
  readonly test: Case;
  /** Where the listing has stopped there are none. */
  readonly sides?: { readonly listing: Side; readonly port: Side };
  readonly stop?: ListingStopped;
}

export interface Verification {
  /** The first of each kind. */
  readonly differences: readonly Difference[];
  readonly clicks: number;
  readonly positions: number;
  readonly notRun: readonly number[];
}

export interface VerifyOptions {
  /** How many tries may go into making an example shorter. */
  readonly tries?: number;
  readonly stopsAtFirst?: boolean;
  onProgress?(done: number): void;
  onDifference?(difference: Difference): Promise<void>;
}

const USUAL_TRIES = 60;

function kindOf(listing: Side, port: Side, before: Side['cards'] | null, watchesCells: boolean): Kind | null {
  if (differingStacks(listing.cards, port.cards).length > 0) {
    const stayed = ({ cards }: Side): boolean =>
      before !== null && differingStacks(cards, before).length === 0;
    return stayed(listing) || stayed(port) ? 'rule' : 'arrays';
  }
  if (!watchesCells) return null;
  const { compared, cells } = compareSides(listing, port);
  return compared === 0 || cells.length > 0 ? 'cells' : null;
}

/** A side's screen is drawn over at the next click. */
function kept({ screen, cards }: Side): Side {
  return { screen: { ...screen, bytes: screen.bytes.slice() }, cards };
}

/**
 * The first difference of each wanted kind. Once the arrays differ, the rest of that case is not judged.
 * Its clicks are still made, because real QBasic has run the whole batch by then.
 */
async function runBatch(
  listing: Listing,
  batch: Batch,
  kinds: readonly Kind[],
  onStatement?: (statement: number) => void,
): Promise<Difference[]> {
  const wanted = new Set(kinds);
  const found: Difference[] = [];
  let sofar: Case = { deal: batch[0].deal, lines: batch[0].lines, clicks: [] };
  try {
    const running = await listing.start(batch, onStatement);
    for (const test of batch) {
      const port = startPort(test);
      let before: Side['cards'] | null = null;
      let hasParted = false;
      for (let made = 0; made <= test.clicks.length; made++) {
        sofar = { ...test, clicks: test.clicks.slice(0, made) };
        if (made > 0) {
          port.click(test.clicks[made - 1]);
          await running.click(test.clicks[made - 1]);
        } else if (test.position) {
          await running.setPosition(test.position);
        }
        if (hasParted) continue;
        const ours = running.side();
        const theirs = port.side();
        const kind = kindOf(ours, theirs, before, wanted.has('cells'));
        before = theirs.cards;
        hasParted = kind === 'rule' || kind === 'arrays';
        if (!kind || !wanted.delete(kind)) continue;
        found.push({ kind, test: sofar, sides: { listing: kept(ours), port: kept(theirs) } });
      }
    }
  } catch (error) {
    if (!(error instanceof ListingStopped)) throw error;
    const kind = error instanceof ListingLoops ? 'loop' : 'stop';
    if (wanted.has(kind)) found.push({ kind, test: sofar, stop: error });
  }
  return found;
}

/** A longer game counts as several tries, or cutting it down would take minutes. */
const CLICKS_A_TRY = 60;

async function shortest(listing: Listing, first: Difference, tries: number): Promise<Difference> {
  let difference = first;
  let left = tries;
  const stillDiffers = async (clicks: readonly Cell[]): Promise<boolean> => {
    if (left <= 0) return false;
    left -= Math.max(1, clicks.length / CLICKS_A_TRY);
    const [found] = await runBatch(listing, [{ ...first.test, clicks }], [first.kind]);
    difference = found ?? difference;
    return found !== undefined;
  };
  await stillDiffers(movesOnly(first.test));
  await shrink(difference.test.clicks, stillDiffers);
  return difference;
}

export async function verify(
  listing: Listing,
  batches: readonly Batch[],
  { tries = USUAL_TRIES, stopsAtFirst = false, onProgress, onDifference }: VerifyOptions = {},
): Promise<Verification> {
  const notRun = new Set(listing.statements);
  const differences: Difference[] = [];
  const isFound = (kind: Kind): boolean => differences.some((difference) => difference.kind === kind);
  const note = (statement: number): unknown => notRun.delete(statement);
  let clicks = 0;
  let positions = 0;
  for (const [done, batch] of batches.entries()) {
    onProgress?.(done);
    const wanted = KINDS.filter((kind) => !isFound(kind));
    for (const found of await runBatch(listing, batch, wanted, notRun.size > 0 ? note : undefined)) {
      const difference = await shortest(listing, found, found.stop ? Math.min(1, tries) : tries);
      differences.push(difference);
      await onDifference?.(difference);
    }
    for (const test of batch) clicks += test.clicks.length;
    positions += batch.filter(({ position }) => position).length;
    // A listing that stops would do so in every batch, and each endless loop takes its time.
    if (differences.some(({ stop }) => stop) || (stopsAtFirst && differences.length > 0)) break;
  }
  return { differences, clicks, positions, notRun: [...notRun] };
}
