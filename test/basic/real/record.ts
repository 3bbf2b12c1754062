// Writes what real QBasic makes of our programs into test/reference/basic.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readScript } from '../../../src/basic/script.ts';
import { readSource } from '../../../src/basic/source.ts';
import { runInQBasic } from '../../../src/node/dos/real-run.ts';
import { generatedProgram } from './generator.ts';
import { loadingCases, realCaseRows, verdictOf } from './outcomes.ts';
import { mapTogether } from './together.ts';

const FOLDER = 'test/reference/basic';
const KEPT_SEEDS = 40;

function run(qbasic, file, input = '') {
  const source = readSource(file);
  return runInQBasic(qbasic, source, { inputs: readScript(input, source.codePage), seconds: 30 });
}

async function recordScreen(qbasic, name) {
  const inputs = JSON.parse(readFileSync(`${FOLDER}/inputs.json`, 'utf8'));
  const { state, screen, line, error } = await run(
    qbasic,
    readFileSync(`${FOLDER}/${name}.BAS`),
    inputs[name],
  );
  if (screen && !error) writeFileSync(`${FOLDER}/${name}.BIN`, screen.bytes);
  console.log(`${name}: ${error ? `not recorded, line ${line}: ${error}` : state}`);
}

/** Asks only about the lines that have no verdict yet. */
async function recordLoading(qbasic) {
  const path = `${FOLDER}/loading.txt`;
  const lines = await mapTogether(loadingCases(readFileSync(path)), async ({ verdict, written, source }) => {
    const known = verdict ?? verdictOf((await run(qbasic, source)).state);
    return `${`${known}:`.padEnd(9)}${written}\n`;
  });
  writeFileSync(path, lines.join(''));
}

async function recordGenerated(qbasic) {
  const seeds = Array.from({ length: KEPT_SEEDS }, (_, at) => at + 1);
  const screens = await mapTogether(seeds, async (seed) =>
    realCaseRows(await run(qbasic, generatedProgram(seed))),
  );
  writeFileSync(`${FOLDER}/generated.txt`, screens.map((rows) => `${rows.join('\n')}\n`).join('\n'));
}

export async function record(qbasic, names) {
  const programs = readdirSync(FOLDER).flatMap((file) => /^(.*)\.BAS$/.exec(file)?.[1] ?? []);
  const wanted = names ?? [...programs, 'loading', 'generated'];
  await mapTogether(
    wanted.filter((name) => programs.includes(name)),
    (name) => recordScreen(qbasic, name),
  );
  if (wanted.includes('loading')) await recordLoading(qbasic);
  if (wanted.includes('generated')) await recordGenerated(qbasic);
}
