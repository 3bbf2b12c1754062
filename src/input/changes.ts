// A text as changes to another, which makes the link to an edited listing short, and an earlier version small.
import { diffArrays } from 'diff';

/** More changed lines than this, and the whole text is as short. */
const MOST_CHANGES = 400;

/** A line `=N` keeps N lines of the base, `-N` drops them, and `+TEXT` adds one. Null if the two have little in common. */
export function changesTo(base: string, text: string): string | null {
  const parts = diffArrays(base.split('\n'), text.split('\n'), { maxEditLength: MOST_CHANGES });
  const lines = parts?.flatMap(({ added, removed, count, value }) =>
    added ? value.map((line) => `+${line}`) : `${removed ? '-' : '='}${count}`,
  );
  return lines?.join('\n') ?? null;
}

export function withChanges(base: string, changes: string): string {
  const rest = base.split('\n');
  const lines = changes.split('\n').flatMap((change) => {
    if (change.startsWith('+')) return change.slice(1);
    const passed = rest.splice(0, Number(change.slice(1)));
    return change.startsWith('=') ? passed : [];
  });
  return lines.join('\n');
}
