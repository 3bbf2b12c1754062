import type { Datum } from '../../machine/machine.ts';

const ITEM = /[ \t]*(?:"([^"]*)"?[^,]*|([^,]*))(,?)/y;

/** The items of a DATA statement, or of an answer to INPUT. */
export function splitItems(line: string): Datum[] {
  const items: Datum[] = [];
  ITEM.lastIndex = 0;
  for (let found = ITEM.exec(line); found; found = found[3] ? ITEM.exec(line) : null) {
    let end = found[2]?.length ?? 0;
    while (end > 0 && ' \t'.includes(found[2][end - 1])) end--;
    items.push({ text: found[1] ?? found[2].slice(0, end), isQuoted: found[1] !== undefined });
  }
  return items;
}
