import { checkPlayable } from '../../listing/program-page.ts';
import { unpackProgram } from '../listing/programs/sharing.ts';
import { programRun } from './program-run.ts';
import type { Run } from './run.ts';

/** The run that a link asks for. Rejects with an InputError. */
export async function sharedRun(packed: string): Promise<Run> {
  const shared = await unpackProgram(packed);
  checkPlayable(shared);
  return programRun({ ...shared, files: new Map() }, `#view=dos&program=${packed}`);
}
