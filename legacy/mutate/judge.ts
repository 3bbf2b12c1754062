import { Fault } from '../../src/basic/errors.ts';
import { readSource } from '../../src/basic/source.ts';
import { verify } from '../../src/listing/verify/lockstep.ts';
import { ourMachine } from '../../src/listing/verify/our-machine.ts';
import type { Plan } from '../../src/listing/verify/plan.ts';
import type { Mutant } from './mutants.ts';

export type Fate = 'caught' | 'survived' | 'unloadable';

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
