const PERIOD = 2 ** 24;

export const FIRST_SEED = 0x50000;

/** The seed after RND(argument). */
export function nextSeed(seed: number, argument: number): number {
  if (argument === 0) return seed;
  if (argument > 0) return (seed * 0xfd43fd + 0xc39ec3) % PERIOD;
  // The seed is the bit pattern of the single, with its top byte folded in: -1 is 0xBF800000, so 0x8000BF.
  const bits = new Uint32Array(Float32Array.of(argument).buffer)[0];
  return nextSeed((bits + (bits >>> 24)) % PERIOD, 1);
}

/** QBasic's RND, from a freshly started program. */
export function createRnd(): (argument?: number) => number {
  let seed = FIRST_SEED;
  return (argument = 1) => {
    seed = nextSeed(seed, argument);
    return seed / PERIOD;
  };
}
