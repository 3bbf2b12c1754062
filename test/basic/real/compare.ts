// Runs programs on our machine and in real QBasic, and counts how many leave the same screen.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readScript } from '../../../src/basic/script.ts';
import { readSource } from '../../../src/basic/source.ts';
import { InputError } from '../../../src/input/error.ts';
import { runInQBasic } from '../../../src/node/dos/real-run.ts';
import { runBasic } from '../../../src/node/index.ts';
import { generatedProgram, generatedStatements } from './generator.ts';
import { caseRows, realCaseRows, tryBasic, withoutLastRow } from './outcomes.ts';
import { mapTogether } from './together.ts';

const INPUT = '5{Enter}3{Enter}1{Enter}2{Enter}y{Enter}4{Enter}';
const SECONDS = 10;

function printShare(same, all, what) {
  const share = all > 0 ? ` (${((100 * same) / all).toFixed(1)}%)` : '';
  console.log(`${same} of ${all} ${what} agree${share}.`);
  process.exitCode = same < all ? 1 : 0;
}

export async function compareGenerated(qbasic, seeds) {
  const results = await mapTogether(seeds, async (seed) => {
    const source = generatedProgram(seed);
    const real = realCaseRows(await runInQBasic(qbasic, readSource(source), { inputs: [], seconds: 60 }));
    const ours = caseRows(runBasic(source).text());
    return generatedStatements(seed).map((statement, row) => {
      if (ours[row] !== real[row])
        console.log(`seed ${seed}: ${statement}\n  real ${real[row]}\n  ours ${ours[row]}`);
      return ours[row] === real[row];
    });
  });
  printShare(results.flat().filter(Boolean).length, results.flat().length, 'cases');
}

/** QBasic's own messages are in its edition's language, and ours in English. */
const REDO = /Redo from start|Random-number seed/;

function cellsOf({ screen }) {
  return screen && String(withoutLastRow(screen.bytes, screen.columns));
}

/** "same", "differs", or why the program does not count. */
async function judge(qbasic, file) {
  const read = readSource(file);
  const source = { ...read, text: read.text.replace(/RANDOMIZE *\(?-?TIMER\)?/gi, 'RANDOMIZE 1') };
  const runReal = () =>
    runInQBasic(qbasic, source, { inputs: readScript(INPUT, source.codePage), seconds: SECONDS });
  const real = await runReal();
  const ours = tryBasic(source.text, { input: INPUT, seconds: SECONDS, codepage: source.codePage.number });
  if (real.state === 'refused')
    return ours.state === 'refused' ? 'refused by both' : 'refused by QBasic alone';
  if (real.state === 'graphics') return 'graphics';
  if (real.state === 'running') return 'never rests';
  if (/not supported/.test(ours.error))
    return /graphics/.test(ours.error) ? 'graphics' : 'uses a device or the shell';
  if (ours.state === 'refused') return 'differs';
  if (cellsOf(real) === String(withoutLastRow(ours.bytes(), ours.columns))) return 'same';
  if (REDO.test(ours.text())) return 'shows a translated message';
  return cellsOf(await runReal()) === cellsOf(real) ? 'differs' : 'differs between real runs';
}

export async function compareFolder(qbasic, folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.bas$/i.test(path));
  const digest = (path) =>
    createHash('sha1')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  const distinct = [...new Map(paths.map((path) => [digest(path), path])).values()];
  const counts = { same: 0, differs: 0 };
  await mapTogether(distinct, async (path) => {
    const verdict = await judge(qbasic, readFileSync(join(folder, path))).catch((error) => {
      if (error instanceof InputError) return 'cannot be run';
      throw error;
    });
    counts[verdict] = (counts[verdict] ?? 0) + 1;
    console.log(`${verdict}: ${path}`);
  });
  console.table(counts);
  printShare(counts.same, counts.same + counts.differs, 'programs');
}
