/** Drops runs of items, long runs first, until no single one can go without `stillFails` turning false. */
export async function shrink<T>(
  items: readonly T[],
  stillFails: (items: T[]) => Promise<boolean>,
): Promise<T[]> {
  let kept = [...items];
  let hasShrunk = true;
  while (hasShrunk) {
    hasShrunk = false;
    // Halving down to 4, then every size: a move is two clicks, and a refusal with its pick and cancel three.
    for (let size = kept.length; size >= 1; size = size > 4 ? Math.ceil(size / 2) : size - 1) {
      for (let start = 0; start < kept.length; ) {
        const fewer = kept.toSpliced(start, size);
        if (await stillFails(fewer)) {
          kept = fewer;
          hasShrunk = true;
        } else {
          start += size;
        }
      }
    }
  }
  return kept;
}
