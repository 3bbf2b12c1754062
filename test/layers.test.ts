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

test('the session, the shell and the hosts do not ask which game is running', () => {
  const askers = SOURCES.filter(
    ({ name, text }) =>
      /^(session|shell|web|node)\//.test(name) &&
      /[=!]== '(klondike|freecell)'|\/(solit|freecell)\//.test(text),
  );
  // The Listing view has to say that FreeCell is not in the listing.
  expect(askers.map(({ name }) => name).sort()).toEqual(['session/games.ts', 'web/listing/view.ts']);
});

test('nothing is exported that no other file imports', () => {
  const imports = [...SOURCES, ...sourcesIn('legacy'), ...sourcesIn('test')].flatMap(({ text }) => [
    ...text.matchAll(/\{([^{}]*)\} (?:from |= await import\()'(?:.*\/)?([^/]+\.ts)'/g),
  ]);
  const imported = new Set(
    imports.flatMap(([, names, file]) => names.match(/\w+/g).map((name) => `${file}: ${name}`)),
  );
  const exported = SOURCES.filter(({ name }) => !name.endsWith('.d.ts')).flatMap(({ name, text }) =>
    [...text.matchAll(/^export (?:async )?(?:function\*?|const) (\w+)/gm)].map(
      ([, item]) => `${name.split('/').at(-1)}: ${item}`,
    ),
  );
  expect(exported.filter((item) => !imported.has(item))).toEqual([]);
});
