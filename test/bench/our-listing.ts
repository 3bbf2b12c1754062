// Bundled before it is timed, as the command's is, because it runs several times slower under tsx.
import { readSource } from '../../src/basic/source.ts';
import { ourMachine } from '../../src/listing/verify/our-machine.ts';

export const ourListing = (text) => ourMachine(readSource(text));
