const PERIOD = 2 ** 24;

/** QBasic's RND, from a freshly started program. */
export function createRnd(): (argument?: number) => number {
  let seed = 0x50000;
  return (argument = 1) => {
    if (argument < 0) {
      // The seed is the bit pattern of the single, with its top byte folded in: -1 is 0xBF800000, so 0x8000BF.
      const bits = new Uint32Array(Float32Array.of(argument).buffer)[0];
      seed = (bits + (bits >>> 24)) % PERIOD;
    }
    if (argument !== 0) seed = (seed * 0xfd43fd + 0xc39ec3) % PERIOD;
    return seed / PERIOD;
  };
}
