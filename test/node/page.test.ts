import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, solit } from '../support/commands.ts';

test('without a program it writes the one file', () => {
  const cwd = scratchFolder();
  solit(['page', '-o', 'a.html'], { cwd });
  expect(readFileSync(join(cwd, 'a.html')).equals(readFileSync('dist/solit.html'))).toBe(true);
});

test.each([
  [['TYPO.BAS', '-o', 'a.html'], 'TYPO.BAS:2: '],
  [['TYPO.BAS'], '-o FILE.html'],
  [['-o', 'TYPO.BAS'], '-o FILE.html'],
  [['TYPO.BAS', 'DATA.TXT', '-o', 'a.html'], '--disk'],
  [['--disk', '.', '-o', 'a.html'], 'need a PROGRAM.BAS'],
])('%j is refused, and nothing is written', (args, words) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'TYPO.BAS'), 'CLS\nPRINT (1\n');
  const { status, error } = solit(['page', ...args], { cwd });
  expect([status, error, readdirSync(cwd)]).toEqual([2, expect.stringContaining(words), ['TYPO.BAS']]);
});
