// The map between the listing and the port, block by block.

export const GRADES = ['printed', 'inferred', 'ours'] as const;
export type Grade = (typeof GRADES)[number];

/** Lines of a file, from 1, both ends included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

export interface Block extends Span {
  readonly routine: string;
  /** Where what it does comes from. */
  readonly grade: Grade;
  readonly twin: Span & { readonly file: string };
  /** Why the twin has another shape. Null where it has the same. */
  readonly why: string | null;
}

/** Longer texts than this, multiplied, are matched only at their two ends. */
const MOST_PAIRS = 2_000_000;

/** For each line of an edited text, its line in the original, or 0: their longest common subsequence. */
function originalLines(original: readonly string[], edited: readonly string[]): number[] {
  const found = edited.map(() => 0);
  let start = 0;
  let ends = 0;
  while (start < edited.length && edited[start] === original[start]) found[start] = ++start;
  while (
    ends < Math.min(edited.length, original.length) - start &&
    edited.at(-1 - ends) === original.at(-1 - ends)
  ) {
    found[edited.length - 1 - ends] = original.length - ends++;
  }
  const down = edited.length - start - ends;
  const across = original.length - start - ends;
  if (down * across > MOST_PAIRS) return found;
  const isSame = (row: number, column: number): boolean =>
    edited[start + row].trim() === original[start + column].trim();
  const lengths = Array.from({ length: down + 1 }, () => new Uint16Array(across + 1));
  for (let row = down - 1; row >= 0; row--) {
    for (let column = across - 1; column >= 0; column--) {
      lengths[row][column] = isSame(row, column)
        ? lengths[row + 1][column + 1] + 1
        : Math.max(lengths[row + 1][column], lengths[row][column + 1]);
    }
  }
  for (let [row, column] = [0, 0]; row < down && column < across; ) {
    if (isSame(row, column)) found[start + row++] = start + ++column;
    else if (lengths[row + 1][column] >= lengths[row][column + 1]) row++;
    else column++;
  }
  return found;
}

/** The block of each line of an edited listing. A changed line has the block of the line that it stands for. */
export function blocksOfLines(
  blocks: readonly Block[],
  original: readonly string[],
  edited: readonly string[],
): { block?: Block; isEdited: boolean }[] {
  const lines = originalLines(original, edited);
  let next = 1;
  return lines.map((line, at) => {
    const following = line || lines.find((other, later) => later > at && other > 0) || original.length + 1;
    const standsFor = line || Math.min(next, following - 1);
    next = standsFor + 1;
    return {
      block: blocks.find(({ first, last }) => standsFor >= first && standsFor <= last),
      isEdited: line === 0,
    };
  });
}
