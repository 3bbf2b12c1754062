import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The build lowers syntax to the oldest browsers, but it cannot rewrite a pattern.
test('no script of the page has a lookbehind, which Safari before 16.4 refuses', () => {
  const scripts = readdirSync('dist/web', { recursive: true }).filter((name) => name.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(5);
  expect(scripts.filter((name) => /\(\?<[=!]/.test(readFileSync(`dist/web/${name}`, 'utf8')))).toEqual([]);
});
