import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, solit } from '../support/commands.ts';

test('solit run has its exit statuses, and writes nothing back to its disk', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'disk'));
  writeFileSync(join(cwd, 'disk/name.txt'), 'Ann\n');
  const run = (source, ...args) => {
    writeFileSync(join(cwd, 'P.BAS'), source);
    const { status, out, error } = solit(['run', 'P.BAS', ...args], { cwd });
    return [status, out.trim(), error];
  };
  expect(
    run('OPEN "NAME.TXT" FOR INPUT AS 1: INPUT #1, n$: CLOSE: KILL "*.*": PRINT n$', '--disk', 'disk'),
  ).toEqual([0, 'Ann', '']);
  expect(readdirSync(join(cwd, 'disk'))).toEqual(['name.txt']);
  expect(run('PRINT "so far"\nREAD a')).toEqual([3, 'so far', 'P.BAS:2: Out of DATA (error 4)\n']);
  expect(run('CLS\nSHELL "dir"')).toEqual([2, '', 'P.BAS:2: SHELL is not supported\n']);
  expect(run('WEND')).toEqual([2, '', 'P.BAS:1: WEND without WHILE (error 30)\n']);
  expect(run('WIDTH 40: INPUT a', '--format', 'json')[1]).toBe(
    '{"state":"waiting","line":1,"error":null,"columns":40,"rows":25}',
  );
});

test('a source that looks Russian is run as asked, with a hint at the option', () => {
  const cwd = scratchFolder();
  const hello = Buffer.from('8fe0a8a2a5e22c20aca8e0', 'hex');
  writeFileSync(join(cwd, 'P.BAS'), Buffer.concat([Buffer.from('PRINT "'), hello, Buffer.from('"')]));
  expect(solit(['run', 'P.BAS'], { cwd }).error).toContain('--codepage 850, 866 or 1251');
  const { out, error } = solit(['run', 'P.BAS', '--codepage', '866'], { cwd });
  expect([out.trim(), error]).toEqual(['Привет, мир', '']);
});

test('--qbasic says what it lacks', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'P.BAS'), 'PRINT 1');
  writeFileSync(join(cwd, 'QBASIC.EXE'), 'MZ');
  const withNoPath = (...args) => solit(args, { cwd, env: { PATH: cwd } });
  const noDosbox = { status: 2, error: expect.stringContaining('there is no dosbox on the PATH') };
  expect(withNoPath('run', 'P.BAS', '--qbasic', 'QBASIC.EXE')).toMatchObject(noDosbox);
  expect(withNoPath('verify', resolve('legacy/SOLIT.BAS'), '--qbasic', 'QBASIC.EXE')).toMatchObject(noDosbox);
  expect(withNoPath('run', 'P.BAS', '--qbasic', 'P.BAS').error).toContain('no DOS program');
});

test('a source in Windows-1251 can be drawn', () => {
  const path = 'test/reference/basic/russian-1251.bas';
  expect(solit(['draw', '--codepage', '1251', '--format', 'text', path]).out.trim()).toBe('Привет, школа');
});

test.each([
  ['run', 'a word in KOI8-R', 'PRINT "\xc4\xc1"', true],
  ['run', 'one letter', 'PRINT "\x9f"', true],
  ['run', 'ASCII', 'PRINT "a"', false],
  ['draw', 'a word in 866', '\x84\xa0\r\n', true],
  ['draw', 'a word in KOI8-R', '\xc4\xc1\r\n', true],
  ['draw', 'art of frames', '\x1b[1m\xc9\xcd\xbb\r\n', false],
])('%s says which code page it took for %s: %j, %s', (command, _, text, isNoted) => {
  const input = Buffer.from(text, 'latin1');
  const notesOf = (...options) => solit([command, '-', '--format', 'text', ...options], { input }).error;
  const note = /^solit: standard input was read in code page 437\. .* --codepage .*866.*\n$/;
  expect(notesOf()).toMatch(isNoted ? note : /^$/);
  expect(notesOf('--codepage', '437')).toBe('');
});
