import { Fault } from '../../src/basic/errors.ts';
import { loadFaults } from '../../src/basic/load-faults.ts';
import { readSource, type Source } from '../../src/basic/source.ts';
import { InputError } from '../../src/input/error.ts';
import { type CompareOptions, compareListing } from '../../src/listing/theirs/compare.ts';
import { verify } from '../../src/listing/verify/lockstep.ts';
import { ourMachine } from '../../src/listing/verify/our-machine.ts';
import type { Plan } from '../../src/listing/verify/plan.ts';
import type { Mutant } from './mutants.ts';

export type Fate = 'caught' | 'survived' | 'unloadable';

/** For a listing that is no edit of ours. One that can no longer be compared has not passed either. */
export async function fateOfTheirs(source: Source, options: CompareOptions): Promise<Fate> {
  if (loadFaults(source).length > 0) return 'unloadable';
  try {
    const { findings } = await compareListing(source, { ...options, blames: false });
    return findings.length > 0 ? 'caught' : 'survived';
  } catch (error) {
    if (error instanceof InputError) return 'caught';
    throw error;
  }
}

export async function fateOf({ text }: Mutant, { batches }: Plan): Promise<Fate> {
  try {
    const listing = ourMachine(readSource(text));
    if (!listing) return 'unloadable';
    const { differences } = await verify({ ...listing, statements: [] }, batches, {
      tries: 0,
      stopsAtFirst: true,
    });
    return differences.length > 0 ? 'caught' : 'survived';
  } catch (error) {
    if (error instanceof Fault) return 'unloadable';
    throw error;
  }
}
