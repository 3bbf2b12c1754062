// The map between the listing and the port, block by block.

import { diffArrays } from 'diff';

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

/** A text with more changed lines than this is no edit of the original. */
const MOST_CHANGES = 1500;

/** For each line of an edited text, its line in the original, or 0. */
function originalLines(original: string[], edited: string[]): number[] {
  // Lines added at the end are no changes, however many.
  const changes = diffArrays(original, edited.slice(0, original.length + MOST_CHANGES / 2), {
    comparator: (one, other) => one.trim() === other.trim(),
    maxEditLength: MOST_CHANGES,
  });
  if (!changes) return edited.map(() => 0);
  const found: number[] = [];
  let line = 0;
  for (const { added, removed, count } of changes) {
    for (let done = 0; done < count; done++) {
      if (!added) line += 1;
      if (!removed) found.push(added ? 0 : line);
    }
  }
  return edited.map((_, at) => found[at] ?? 0);
}

export interface Paired {
  readonly block?: Block;
  readonly isEdited: boolean;
}

/** The block of each line of an edited listing. A changed line has the block of the line that it stands for. */
export function blocksOfLines(blocks: readonly Block[], original: string[], edited: string[]): Paired[] {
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
