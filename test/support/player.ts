import { headlessHost } from '../../src/node/headless.ts';
import { screenText } from '../../src/pc/screen-text.ts';
import { writeMoves } from '../../src/session/play/session.ts';
import {
  changeOptions,
  drawShell,
  layoutOf,
  openShell,
  perform,
  pressKey,
  recognise,
  reportTroubles,
  tick,
} from '../../src/shell/index.ts';
import { cellToClick, clicksFor } from '../../src/table/layout.ts';
import { spoken } from '../../src/words/phrase.ts';

export function memoryStore(entries = {}) {
  const data = { ...entries };
  return {
    data,
    keys: () => Object.keys(data),
    get: (key) => data[key] ?? null,
    set: (key, value) => Object.assign(data, { [key]: value }),
    remove: (key) => delete data[key],
  };
}

let ids = 0;
/** Only the pointer's clock counts these, so that a click is no second one unless a test means it. */
let pauses = 0;
let time = 1_000_000;

/** The whole shell on a host whose clock, storage, sounds and speech a test can see. */
export function sit({ session, saveId, options, store = memoryStore(), ...overrides } = {}) {
  const log = { sounds: [], speech: [], copied: [] };
  const host = {
    ...headlessHost(0),
    store,
    now: () => time,
    uniqueId: () => `id${++ids}`,
    sound: (tune) => log.sounds.push(tune),
    announce: (phrase) => log.speech.push(spoken(phrase)),
    copy: (text) => log.copied.push(text),
    copyLink: (text) => log.copied.push(text),
    saveText: (_name, text) => log.copied.push(text),
    ...overrides,
  };
  time += 1;
  const shell = openShell(host, { session, saveId });
  if (options) changeOptions(shell, options);
  const player = {
    ...log,
    shell,
    store,
    get session() {
      return shell.game.sitting.session;
    },
    get moves() {
      return writeMoves(player.session);
    },
    text() {
      reportTroubles(shell);
      return screenText(drawShell(shell));
    },
    status: () => player.text().split('\n')[24],
    bytes: () => drawShell(shell).bytes,
    cellOf: (stack, index = player.session.table.ptrs[stack]) =>
      cellToClick(layoutOf(shell), player.session.table, { stack, index }),
    /** A raw event in the middle of a cell of 9 by 16 pixels. */
    point(type, cell, isFinger = false) {
      const sample = { type, cell, isFinger, x: 9 * cell.column, y: 16 * cell.row, time: time + pauses };
      const gesture = recognise(shell, sample);
      if (gesture) perform(shell, gesture);
    },
    clickCell(cell, aim = 'card', isSecond = false) {
      time += 1;
      if (!isSecond) pauses += 1000;
      for (const type of ['down', 'up']) player.point(type, cell, aim === 'pile');
    },
    drag(from, to) {
      time += 1;
      pauses += 1000;
      player.point('down', from);
      for (const type of ['move', 'up']) player.point(type, to);
    },
    /** Two of these on one card are a double click, unless the player waits. */
    click: (stack, index) => player.clickCell(player.cellOf(stack, index), 'card', true),
    tap: (stack, index) => player.clickCell(player.cellOf(stack, index), 'pile'),
    /** Clicks the first place on the screen that shows these words. */
    clickText(words) {
      const rows = player.text().split('\n');
      const row = rows.findIndex((line) => line.includes(words));
      if (row < 0) throw new Error(`The screen does not show "${words}":\n${rows.join('\n')}`);
      player.clickCell({ row: row + 1, column: rows[row].indexOf(words) + 1 });
    },
    menu(...path) {
      for (const words of path) player.clickText(words);
    },
    keys(...keys) {
      time += 1;
      return keys.map((key) => pressKey(shell, key)).every(Boolean);
    },
    play(moves) {
      for (const move of moves) {
        for (const cell of clicksFor(player.session.game, layoutOf(shell), player.session.table, move)) {
          player.clickCell(cell);
        }
      }
    },
    wait(milliseconds) {
      time += milliseconds;
      tick(shell);
    },
  };
  return player;
}
