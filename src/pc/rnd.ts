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

/** A word replaces the seed's two high bytes. So only 65,536 seeds can be had. */
export function reseeded(seed: number, word: number): number {
  return (seed & 0xff) | ((word & 0xffff) << 8);
}

/** The seed after RANDOMIZE value. */
export function randomized(seed: number, value: number): number {
  const [, , third, fourth] = new Uint16Array(Float64Array.of(value).buffer);
  return reseeded(seed, third ^ fourth);
}

export interface Rnd {
  (argument?: number): number;
  /** RANDOMIZE value. One that is not whole is a SINGLE. */
  randomize(value: number): void;
}

/** QBasic's RND, from a freshly started program. */
export function createRnd(): Rnd {
  let seed = FIRST_SEED;
  function rnd(argument = 1): number {
    seed = nextSeed(seed, argument);
    return seed / PERIOD;
  }
  function randomize(value: number): void {
    if (!Number.isFinite(value)) throw new TypeError(`randomize takes a number, not ${value}.`);
    seed = randomized(seed, Number.isInteger(value) ? value : Math.fround(value));
  }
  return Object.assign(rnd, { randomize });
}
