import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Program } from '../../src/listing/machine.ts';
import { swapHardware } from '../../src/listing/routines.ts';

const qbjc: typeof import('qbjc') = createRequire(import.meta.url)('qbjc');

export function readListing(): string {
  return readFileSync(new URL('../SOLIT.BAS', import.meta.url), 'latin1');
}

/** A CommonJS module. The hardware procedures are emptied; `startMachine` supplies the two that matter. */
export async function compileToJavaScript(source: string): Promise<string> {
  const { code } = await qbjc.compile({
    source: swapHardware(source, () => ''),
    sourceFileName: 'SOLIT.BAS',
  });
  return code;
}

export async function compileListing(source: string): Promise<Program> {
  const code = await compileToJavaScript(source);
  return { module: new Function('module', `${code}; return module.exports`)({}), Executor: qbjc.Executor };
}
