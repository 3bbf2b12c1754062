// The earlier texts of a program. Each is stored as changes to the next newer one, so they grow with the work.
import { changesTo, withChanges } from '../../input/changes.ts';

interface Dated {
  readonly touched: number;
  /** It is more than a step of typing, and is never thinned out. */
  readonly isKept: boolean;
}

export interface Version extends Dated {
  readonly text: string;
}

export interface StoredVersion extends Dated {
  readonly changes: string;
}

/** A text, and those before it from the latest back. */
export interface Versioned extends Version {
  readonly earlier: readonly StoredVersion[];
}

/** To erase this many characters one by one, and to type as many again, is to mend a slip. */
const LONGEST_SLIP = 12;
/** A text that has stood for ten minutes is where someone left off. */
const PAUSE_MILLISECONDS = 600_000;
/** Undo and redo come back to a recent text, which need not be stored twice. */
const RECENT = 20;

export function earlierVersions({ text, earlier }: Versioned, most = earlier.length): Version[] {
  let newer = text;
  return earlier.slice(0, most).map(({ changes, ...dated }) => {
    newer = withChanges(newer, changes);
    return { ...dated, text: newer };
  });
}

function stored(newest: string, versions: readonly Version[]): StoredVersion[] {
  return versions.map(({ text, touched, isKept }, at) => ({
    touched,
    isKept,
    changes: changesTo(versions[at - 1]?.text ?? newest, text) ?? `+${text.replaceAll('\n', '\n+')}`,
  }));
}

/** How many characters of `one` lie between the start and the end that it shares with `other`. */
function lostFrom(one: string, other: string): number {
  const most = Math.min(one.length, other.length);
  let start = 0;
  while (start < most && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < most && one.at(-1 - end) === other.at(-1 - end)) end++;
  return one.length - start - end;
}

/** The recent versions once `past` has given way to `text`. */
function thinned(past: Version, recent: readonly Version[], text: string): readonly Version[] {
  const [before, ...older] = recent;
  const lost = lostFrom(past.text, text);
  const goesOnErasing = before !== undefined && lost > 0 && lostFrom(past.text, before.text) === 0;
  if (goesOnErasing && !past.isKept) return [{ ...before, isKept: before.isKept || lost > 1 }, ...older];
  const isMended = before !== undefined && !before.isKept && text.length >= before.text.length;
  const wasSlip = isMended && lostFrom(before.text, past.text) <= LONGEST_SLIP;
  const rest = wasSlip ? older : recent;
  const isStep = past.text === '' || (lost === 0 && !past.isKept);
  return isStep ? rest : [{ ...past, isKept: past.isKept || lost > 1 }, ...rest];
}

/** The one way in which a stored text changes. What it replaces stays, unless that was only a step of typing. */
export function revised(old: Versioned, next: Version): Versioned {
  if (next.text === old.text) return { ...next, isKept: old.isKept || next.isKept, earlier: old.earlier };
  const isKept = old.isKept || next.isKept || next.touched - old.touched > PAUSE_MILLISECONDS;
  const past = { text: old.text, touched: old.touched, isKept };
  const recent = earlierVersions(old, isKept || lostFrom(old.text, next.text) > 1 ? RECENT : 2);
  // The changes of those further back lead from the last of these, so that one must stay.
  const isTwin = ({ text }: Version, at: number): boolean =>
    text === past.text && (at < recent.length - 1 || recent.length === old.earlier.length);
  const hasTwin = recent.some(isTwin);
  const others = recent.filter((version, at) => !isTwin(version, at));
  const versions = hasTwin ? [{ ...past, isKept: true }, ...others] : thinned(past, recent, next.text);
  return { ...next, earlier: [...stored(next.text, versions), ...old.earlier.slice(recent.length)] };
}
