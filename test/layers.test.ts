import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The rows of the table in docs/architecture.md, top row first. */
const LAYERS = readFileSync('docs/architecture.md', 'utf8')
  .split('\n')
  .filter((line) => /^\| `\w+\/`/.test(line))
  .map((line) => [...line.split('|')[1].matchAll(/`(\w+)\/`/g)].map(([, folder]) => folder));
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

const sourcesIn = (root) =>
  readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => ({ name: name.replaceAll('\\', '/'), text: readFileSync(`${root}/${name}`, 'utf8') }));
const SOURCES = sourcesIn('src');

test('a folder imports only from rows below its own', () => {
  const breaches = SOURCES.flatMap(({ name, text }) => {
    const [folder] = name.split('/');
    expect(layerOf(folder), folder).not.toBe(-1);
    return [...text.matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)]
      .map(([, path]) => new URL(path, `file:///${name}`).pathname.split('/')[1])
      .filter((target) => target !== folder && layerOf(target) <= layerOf(folder))
      .map((target) => `${name} imports from ${target}/`);
  });
  expect(breaches).toEqual([]);
});

test('the shell and the page do not ask which game is running', () => {
  const askers = SOURCES.filter(
    ({ name, text }) =>
      /^(shell|web|node)\//.test(name) && /[=!]== '(klondike|freecell)'|\/(solit|freecell)\//.test(text),
  );
  // The Listing view has to say that FreeCell is not in the listing.
  expect(askers.map(({ name }) => name)).toEqual(['web/listing/view.ts']);
});

test('nothing is exported that no other file uses', () => {
  const all = [...SOURCES, ...sourcesIn('legacy'), ...sourcesIn('test')];
  const unused = SOURCES.flatMap((source) =>
    [...source.text.matchAll(/^export (?:async )?(?:function\*?|const) (\w+)/gm)]
      .map(([, name]) => name)
      .filter(
        (name) => !all.some((other) => other !== source && new RegExp(`\\b${name}\\b`).test(other.text)),
      ),
  );
  expect(unused).toEqual([]);
});
