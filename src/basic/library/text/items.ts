import type { Datum } from '../../machine/machine.ts';

/** Only spaces and tabs are blank. A no-break space is the character 255, and stays in its item. */
const ITEM = /[ \t]*(?:"([^"]*)"?[ \t]*)?([^,]*)(,?)/y;

/** `trimEnd` would also take the code 160, which is a letter in DOS. */
export function withoutTrailing(blanks: string, text: string): string {
  let end = text.length;
  while (end > 0 && blanks.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

function datumOf(quoted: string | undefined, rest: string): Datum {
  if (quoted !== undefined) return { text: quoted, form: rest === '' ? 'quoted' : 'spoilt' };
  return { text: withoutTrailing(' \t', rest), form: 'plain' };
}

/** The items of a DATA statement, or of an answer to INPUT. */
export function splitItems(line: string): Datum[] {
  const items: Datum[] = [];
  ITEM.lastIndex = 0;
  for (let found = ITEM.exec(line); found; found = found[3] ? ITEM.exec(line) : null) {
    items.push(datumOf(found[1], found[2]));
  }
  return items;
}
