// Carries out docs/lesson.md in a copy of the project.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../support/commands.ts';

const LESSON = readFileSync('docs/lesson.md', 'utf8');
const EDITS = [...LESSON.matchAll(/`(\S+)`:\n\n```diff\n-(.*)\n\+(.*)\n/g)];

/** J♣ 10♦ goes to an empty column, and the game is opened again from its record. */
const REPLAY = `const { openGame } = require('./dist/cjs/index.cjs');
const board = openGame({ deal: 617 }).board().replace('1: 8S', '1:').replace('(TD)', '(8S)').replace(' JC', ' JC TD');
for (const row of [2, 3]) {
  const game = openGame({ board, clicks: row + ',56 2,16' });
  console.log(game.moves, openGame({ record: game.record() }).ptrs[1]);
}`;

test('the lesson works as it is written', { timeout: 300_000 }, () => {
  const cwd = scratchFolder();
  for (const name of ['src', 'legacy', 'fonts', 'test', 'package.json', 'tsconfig.json', 'vite.config.ts']) {
    cpSync(name, join(cwd, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  const shell = (command) => run(command, [], { cwd, shell: true });
  const build = () => expect(shell('npx vite build --ssr --mode cjs').status).toBe(0);
  const verify = () => shell(/^npm run verify -- .*/m.exec(LESSON)[0]);
  const edit = ([, file, before, after]) => {
    const text = readFileSync(join(cwd, file), 'latin1');
    expect(text).toContain(before);
    writeFileSync(join(cwd, file), text.replace(before, after), 'latin1');
  };

  build();
  edit(EDITS[0]);
  const halfway = verify();
  expect(halfway.status).toBe(1);
  for (const line of /```text\n([^`]*)\n```/.exec(LESSON)[1].split('\n')) expect(halfway.out).toContain(line);

  edit(EDITS[1]);
  expect(verify()).toMatchObject({ status: 0, out: expect.stringContaining('agree') });
  expect(shell('dist/cli/solit.cjs verify legacy/SOLIT.BAS').error).toContain('changed since this build');

  build();
  expect(shell('dist/cli/solit.cjs solve --deal 9').out).toBe('9 unknown\n');
  expect(run(process.execPath, ['-e', REPLAY], { cwd })).toMatchObject({ out: '6-1v2 2\n6-1v1 1\n' });

  const tests = shell(/^npx vitest .*/m.exec(LESSON)[0]);
  const failed = [...tests.error.matchAll(/FAIL .* > (.*)\n(.*)/g)];
  expect(failed.map(([, name]) => name)).toEqual(['6: nothing else']);
  expect(failed[0][2]).toContain("no longer has the book's rules");
});
