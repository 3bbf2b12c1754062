import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The build lowers syntax to the oldest browsers, but not what the page asks of them.
test('the page sets ARIA by attributes, since Firefox before 119 has no such properties', () => {
  const files = readdirSync('src/web', { recursive: true }).filter((name) => name.endsWith('.ts'));
  expect(files.length).toBeGreaterThan(5);
  expect(
    files.filter((name) => /\.(aria[A-Z]\w+|role) = /.test(readFileSync(`src/web/${name}`, 'utf8'))),
  ).toEqual([]);
});
