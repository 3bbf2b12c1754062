// The law: nothing that a person typed or played goes, unless they delete it.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileOf, readSource, reread } from '../../src/basic/source.ts';
import { dice } from '../../src/listing/verify/cases.ts';
import { openGame } from '../../src/node/index.ts';
import { CODE_PAGES, decodeBytes } from '../../src/pc/code-pages/all.ts';
import { readBackup, writeBackup } from '../../src/session/storage/backup.ts';
import { DOS, parseDos, saveDos } from '../../src/session/storage/dos-games.ts';
import { listPrograms, saveProgram, textsOf } from '../../src/session/storage/programs.ts';
import { listSaves } from '../../src/session/storage/saves.ts';
import { openVault } from '../../src/session/storage/vault.ts';
import { catchUp, openLink } from '../../src/shell/index.ts';
import { memoryStore, sit } from '../support/player.ts';

let ids = 0;
const clock = { now: () => 1000, uniqueId: () => `p${++ids}` };
const draftOf = (text, name = 'MINE.BAS') => ({ id: null, name, text, codePage: 437, isFromBytes: false });
const allTexts = (vault) => listPrograms(vault).flatMap(textsOf);

/** While `isFull`, it takes nothing that would make it larger. */
function fillingStore() {
  const store = memoryStore();
  const { set } = store;
  store.set = (key, value) => {
    if (store.isFull && value.length > (store.data[key]?.length ?? 0)) throw new Error('QuotaExceededError');
    set(key, value);
  };
  return store;
}

function editor(store = memoryStore()) {
  const vault = openVault(store, clock.uniqueId);
  const tab = {
    vault,
    store,
    open(draft, change) {
      tab.draft = saveProgram(vault, clock, draft, { ...change, isWhole: true });
    },
    edit(text) {
      tab.draft = saveProgram(vault, clock, tab.draft, { text });
    },
    type(text, at = tab.draft.text.length) {
      for (const [offset, key] of [...text].entries()) {
        tab.edit(tab.draft.text.slice(0, at + offset) + key + tab.draft.text.slice(at + offset));
      }
    },
    erase(count) {
      for (let left = count; left > 0; left--) tab.edit(tab.draft.text.slice(0, -1));
    },
  };
  return tab;
}

/** Whether `text` is `whole`, or that with some of it left out. */
function isPartOf(text, whole) {
  let found = 0;
  for (const character of whole) if (character === text[found]) found += 1;
  return found === text.length;
}

test.each([1, 2, 3, 4, 5, 6])('every text that a program has had can be reached (seed %i)', (seed) => {
  const roll = dice(seed);
  const store = fillingStore();
  const word = () => Array.from({ length: 3 + roll(20) }, () => 'ABCDEFGH \n'[roll(10)]).join('');
  const tabs = [editor(store), editor(store)];
  const opened = new Set();
  const typed = new Set();
  let backup = null;
  const open = (tab, draft, change) => {
    tab.open(draft, change);
    tab.undo = [];
    opened.add(tab.draft.text);
  };
  const replace = (tab, text) => {
    tab.undo.push(tab.draft.text);
    tab.edit(text);
  };
  const any = (list) => list[roll(list.length)];
  const actions = [
    (tab) => tab.type(word(), roll(tab.draft.text.length + 1)),
    (tab) => tab.type(word()),
    (tab) => tab.draft.text.length > 13 && tab.erase(13 + roll(tab.draft.text.length - 13)),
    (tab) => replace(tab, word()),
    (tab) => replace(tab, ''),
    (tab) => tab.undo.length > 0 && replace(tab, tab.undo.at(-1)),
    (tab) => open(tab, draftOf(word(), any(['A.BAS', 'B.BAS']))),
    (tab) => open(tab, any(listPrograms(tab.vault))),
    (tab) => open(tab, tab.draft, { text: any(textsOf(tab.draft)) }),
    (tab) => {
      if (backup) readBackup(tab.vault, backup, clock.uniqueId);
      if (roll(3) === 0) backup = writeBackup(tab.vault, clock.uniqueId);
    },
    () => {
      store.isFull = !store.isFull;
    },
    (tab) => {
      // The page warns before a reload that would lose something.
      if (!tab.vault.storeAll()) return;
      const reloaded = editor(store);
      tabs[tabs.indexOf(tab)] = reloaded;
      open(reloaded, listPrograms(reloaded.vault)[0]);
    },
  ];
  for (const tab of tabs) open(tab, draftOf(word()));
  for (let step = 0; step < 200; step++) {
    const tab = any(tabs);
    any(actions)(tab);
    typed.add(tab.draft.text);
  }
  store.isFull = false;
  expect(tabs.map(({ vault }) => vault.storeAll())).toEqual([true, true]);
  const reachable = ['', ...allTexts(editor(store).vault)];
  expect([...opened].filter((text) => !reachable.includes(text))).toEqual([]);
  expect([...typed].filter((text) => !reachable.some((whole) => isPartOf(text, whole)))).toEqual([]);
  expect(Math.min(opened.size, typed.size - opened.size)).toBeGreaterThan(15);
});

test.each([1, 2, 3])('no move goes, with two tabs and a storage that fills (seed %i)', (seed) => {
  const roll = dice(seed);
  const host = { store: fillingStore(), askDeal: () => 1 + roll(5) };
  const tabs = [sit(host), sit(host)];
  const played = new Set();
  const lineOf = (deal, moves) => `${deal}: ${moves} `;
  const actions = [
    ...Array(5).fill((tab) => {
      const moves = [...tab.session.game.legalMoves(tab.session.table)];
      tab.keys('Escape');
      if (moves.length > 0) tab.play([moves[roll(moves.length)]]);
    }),
    (tab) => tab.keys('Escape', 'n'),
    (tab) => openLink(tab.shell, `deal=${1 + roll(5)}`),
    (tab) => catchUp(tab.shell),
    (tab) => tab.shell.vault.storeAll() && tabs.splice(tabs.indexOf(tab), 1, sit(host)),
    () => {
      host.store.isFull = !host.store.isFull;
    },
  ];
  for (let step = 0; step < 400; step++) {
    const tab = tabs[roll(2)];
    actions[roll(actions.length)](tab);
    const { id } = tab.shell.game.sitting;
    const own = listSaves(tab.shell.vault).find((save) => save.id === id);
    if (own?.history) played.add(lineOf(own.setup.deal, own.history));
  }
  host.store.isFull = false;
  for (const { shell } of tabs) shell.vault.storeAll();
  const saved = listSaves(sit(host).shell.vault).map(({ setup, history }) => lineOf(setup.deal, history));
  expect([...played].filter((line) => !saved.some((each) => each.startsWith(line)))).toEqual([]);
  expect(played.size).toBeGreaterThan(40);
});

test('storage grows with the work, and not with the keys', () => {
  const tab = editor();
  tab.open(draftOf(''));
  for (let line = 0; line < 40; line++) {
    tab.type(`PRIMT`);
    tab.erase(2);
    tab.type(`NT "line ${line}"\n`);
  }
  const { text } = tab.draft;
  expect(allTexts(tab.vault)).toEqual([text]);
  for (let count = 0; count < 50; count++) tab.edit(count % 2 === 0 ? 'CLS' : text);
  expect(new Set(allTexts(tab.vault))).toEqual(new Set([text, 'CLS']));
  expect(Object.values(tab.store.data).join().length).toBeLessThan(3 * text.length);
});

test('a second import neither repeats a program nor writes over what was done to its copy', () => {
  const [here, there] = [editor(), editor()];
  here.open(draftOf('PRINT "here"'));
  there.vault.write({ prefix: 'solit/program/', migrations: [] }, here.draft.id, {
    ...draftOf('PRINT "there"'),
    touched: 5,
  });
  const backup = writeBackup(there.vault, clock.uniqueId);
  readBackup(here.vault, backup, clock.uniqueId);
  here.open(listPrograms(here.vault).at(-1));
  here.type(': BEEP');
  readBackup(here.vault, backup, clock.uniqueId);
  expect(allTexts(here.vault).sort()).toEqual(['PRINT "here"', 'PRINT "there"', 'PRINT "there": BEEP']);
});

const PAGES = Object.values(CODE_PAGES);

test.each(PAGES.map((page) => [page.number, page]))(
  'a download in code page %i opens as the same text in any language',
  (_, codePage) => {
    const ofPage = fc.constantFrom(...codePage.glyphs.slice(32), '\n', '\t');
    const ofAny = fc.oneof(ofPage, fc.constantFrom(...codePage.glyphs.slice(1, 32), ...'’—…€ЖÁ😀\x1a\x03'));
    const texts = fc.oneof(...[ofPage, ofAny].map((unit) => fc.string({ unit, maxLength: 12 })));
    const isSame = (typed, usual) => {
      const text = `${typed}'`;
      expect(readSource(fileOf({ text, codePage }).bytes, undefined, usual).text).toBe(text);
    };
    fc.assert(fc.property(texts, fc.constantFrom(...PAGES), isSame), { seed: 1, numRuns: 1500 });
  },
);

test('a download is for DOS whenever its code page holds it', () => {
  const file = (text, page) => fileOf({ text, codePage: CODE_PAGES[page] });
  expect([...file('Да', 866).bytes.subarray(0, 5)]).toEqual([0x84, 0xa0, 13, 10, 0x1a]);
  expect(readSource(file('PRINT "так"', 866).bytes).text).toBe('PRINT "так"');
  expect([file('так', 866).isForDos, readSource(file('CLS', 866).bytes).codePage.number]).toEqual([
    true,
    866,
  ]);
  const texts = ['MENÚ Área', "' C → F", '♪◙', '€'];
  expect(texts.map((text) => file(text, 850).isForDos)).toEqual([true, false, false, false]);
});

test('bytes that were read in the wrong code page are read again in the right one', () => {
  const source = readSource(Uint8Array.of(0x84, 0xa0, 13, 10));
  expect([source.text, reread(source, (bytes) => decodeBytes(bytes, CODE_PAGES[866]))]).toEqual([
    'äá\n',
    'Да\n',
  ]);
});

test('slips that eat a text bit by bit leave it among the versions', () => {
  const tab = editor();
  tab.open(draftOf(''));
  const text = 'PRINT "A line that was typed with some care"';
  tab.type(text);
  for (let count = 0; count < 3; count++) {
    tab.erase(12);
    tab.type(' ');
  }
  expect(allTexts(tab.vault)).toContain(text);
});

test("a tab with no game in the DOS view leaves another's, and a backup holds it", () => {
  const [{ vault }, other] = [editor(), editor()];
  const game = {
    deal: 617,
    moves: 0,
    source: 0,
    sourceCard: 0,
    cards: openGame({ deal: 617 }).json().stacks,
  };
  const idle = { lines: 25, isFast: true, games: { 25: null, 43: null } };
  saveDos(vault, { ...idle, games: { 25: game, 43: null } }, idle);
  saveDos(vault, idle, idle);
  readBackup(other.vault, writeBackup(vault, clock.uniqueId), clock.uniqueId);
  expect(other.vault.read(DOS, '', parseDos).games[25]).toEqual(game);
});
