// The law: a card moves only by a gesture that ends on its receiver, or by a comfort that was asked for.
import { expect, test } from 'vitest';
import { dice } from '../../src/listing/verify/cases.ts';
import { layoutOf, openLink, perform, recognise } from '../../src/shell/index.ts';
import { copyTable } from '../../src/table/stacks.ts';
import { sit } from '../support/player.ts';

const SWITCHES = ['drag', 'repick', 'doubleClick', 'oneTap', 'fan', 'autoTurn', 'autoHome', 'autoFinish'];
const ALL = Object.fromEntries(SWITCHES.map((name) => [name, true]));
const cellAt = ({ x, y }) => ({ row: Math.floor(y / 16) + 1, column: Math.floor(x / 9) + 1 });
const middleOf = ({ row, column }) => ({ x: 9 * column - 4, y: 16 * row - 8 });
const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

/** FreeCell's foundations act as one: each passes a card on to that of its suit. */
const asOne = (stack) => Math.min(stack, 13);

function handOf(player, isFinger = false) {
  let time = 0;
  const send = (type, at) => {
    const gesture = recognise(player.shell, { type, ...at, time, isFinger, cell: cellAt(at) });
    if (gesture) perform(player.shell, gesture);
  };
  const trace = (path, { pause = 1000, end = 'up' } = {}) => {
    time += pause;
    send('down', path[0]);
    for (const at of path.slice(1)) send('move', at);
    send(end, path.at(-1));
  };
  return { send, trace };
}

/** The model: whether a path may have made a move, from what lay on the table when it began. */
function allows({ from: exactly, to }, { layout, table, source, options, isFinger, path, end, isQuick }) {
  const from = asOne(exactly);
  const [start, stop] = [path[0], path.at(-1)].map(cellAt);
  const stacksIn = ({ row, column }, rows, columns) =>
    Array.from({ length: rows * columns }, (_, at) => ({
      row: row + Math.floor(at / columns),
      column: column + (at % columns),
    }))
      .map((cell) => layout.hit(table, cell)?.stack)
      .map(asOne)
      .filter(Boolean);
  const reach = isFinger ? layout.card.rows : 0;
  const pressed = stacksIn(
    { row: start.row - reach, column: start.column - isFinger },
    2 * reach + 1,
    1 + 2 * isFinger,
  );
  const canDrag = options.drag || options.oneTap;
  const isDrag = path.some(({ x, y }) => Math.hypot(x - path[0].x, y - path[0].y) > (isFinger ? 10 : 4));
  if ((canDrag || isFinger) && (isDrag || end === 'lost'))
    return canDrag && end === 'up' && pressed.includes(from) && { stop, start, stacksIn };
  const isTurn =
    (from === to && pressed.includes(from)) ||
    ([from, to].includes(13) && table.ptrs.length === 14 && pressed.includes(13));
  const isComfort = pressed.includes(from) && (options.oneTap || (options.doubleClick && isQuick));
  return isTurn || isComfort || (source?.stack === exactly && pressed.includes(to));
}

function expectMeant(move, before) {
  const verdict = allows(move, before);
  expect(verdict, JSON.stringify([move, before.path, before.options])).toBeTruthy();
  if (verdict === true) return 'clicked';
  const { layout, table } = before;
  const { start, stop, stacksIn } = verdict;
  const { row, column } = layout.cellOf(table, {
    stack: move.from,
    index: table.ptrs[move.from] - move.count + 1,
  });
  const corner = { row: row + stop.row - start.row, column: column + stop.column - start.column };
  const covered = stacksIn(corner, layout.card.rows, layout.card.columns);
  const share = (stack) => covered.filter((each) => each === stack).length;
  // A card that lies across two of FreeCell's foundations counts for both here, and so cannot be judged.
  if (move.to === 13 || !covered.includes(13))
    expect(share(move.to)).toBe(Math.max(1, ...covered.map(share)));
  return 'dropped';
}

test.each([
  ['mouse', false],
  ['finger', true],
])('random paths of a %s move only what they mean, under every set of comforts', (_, isFinger) => {
  const counts = { clicked: 0, dropped: 0 };
  for (let set = 0; set < 2 ** SWITCHES.length; set++) {
    const roll = dice(1 + set);
    const options = Object.fromEntries(SWITCHES.map((name, at) => [name, Boolean((set >> at) & 1)]));
    const player = sit({ options, store: null, askDeal: () => 1 + roll(1e6) });
    if (roll(3) === 0) openLink(player.shell, `game=freecell&deal=${1 + roll(999)}`);
    const { trace } = handOf(player, isFinger);
    const near = (cell, spread) =>
      shifted(middleOf(cell), roll(2 * spread) - spread, roll(3 * spread) - spread);
    let last = { x: 1, y: 40 };
    for (let step = 0; step < 40; step++) {
      if (player.shell.game.panel) player.keys('Escape');
      const { game, table, source, position } = player.session;
      const legal = [...game.legalMoves(table)];
      if (legal.length === 0) break;
      const { from, to, count } = legal[roll(legal.length)];
      const isQuick = roll(4) === 0;
      const aimed = roll(3) === 0 ? player.cellOf(to) : player.cellOf(from, table.ptrs[from] - count + 1);
      const start = isQuick ? last : near(aimed, 12);
      const ends = [
        [],
        [shifted(start, roll(14), roll(5))],
        [shifted(start, 35), start],
        [near(player.cellOf(to), 30)],
        [near(player.cellOf(to), 300)],
      ];
      const path = [start, ...ends[roll(ends.length)]];
      const end = roll(12) === 0 ? 'lost' : 'up';
      // The bars have commands of their own, such as Undo.
      if (cellAt(start).row < 2 || cellAt(start).row > 24) continue;
      const before = {
        layout: layoutOf(player.shell),
        table: copyTable(table),
        source,
        options,
        isFinger,
        path,
        end,
        isQuick,
      };
      trace(path, { pause: isQuick ? 100 : 1000, end });
      last = start;
      const made = player.session.history.slice(position).filter(({ automatic }) => !automatic);
      expect([made.length <= 1, player.shell.position.drag]).toEqual([true, undefined]);
      for (const { move } of made) counts[expectMeant({ ...move, to: asOne(move.to) }, before)] += 1;
    }
  }
  expect(Math.min(counts.clicked, counts.dropped)).toBeGreaterThan(200);
});

function on617(options) {
  const player = sit({ askDeal: () => 617, options: { ...ALL, autoHome: false, fan: false, ...options } });
  const [jack, queen] = [6, 4].map((stack) => middleOf(player.cellOf(stack)));
  return { player, jack, queen, ...handOf(player) };
}

test.each([true, false])('a card that is pulled and put back is let go, with one tap %s', (oneTap) => {
  const { player, jack, queen, trace } = on617({ oneTap });
  for (const stop of [jack, shifted(queen, 0, 200), { x: queen.x, y: 395 }, { x: queen.x, y: 900 }]) {
    trace([jack, shifted(jack, 35), stop]);
    expect([player.moves, player.session.source]).toEqual(['', null]);
  }
});

test('neither a click on the felt nor a drag of its receiver plays the marked card', () => {
  const { player, jack, queen, trace } = on617({ oneTap: false });
  for (const path of [[shifted(queen, 0, 200)], [queen, shifted(queen, 0, 200)]]) {
    trace([jack]);
    trace(path);
    expect([player.moves, player.session.source]).toEqual(['', null]);
  }
});

test('the stack that a card covers most is marked, and its neighbour does not get a refused card', () => {
  const { player, jack, queen, send } = on617({ oneTap: false });
  send('down', jack);
  send('move', shifted(queen, 9 * 6));
  expect(player.text().split('\n')[1].indexOf('»') + 2).toBe(45);
  send('up', shifted(queen, 9 * 6));
  expect([player.moves, player.session.source]).toEqual(['', null]);
});

test('a second press during a drag puts the card back', () => {
  const { player, jack, queen, send } = on617({ oneTap: false });
  send('down', jack);
  send('move', shifted(jack, 40));
  for (const type of ['down', 'up']) send(type, queen);
  expect([player.moves, player.session.source]).toEqual(['', null]);
});

test('with one tap, a click on the marked card lets it go', () => {
  const { player, jack, trace } = on617();
  player.session.source = { stack: 6, index: 6 };
  trace([jack]);
  expect([player.moves, player.session.source]).toEqual(['', null]);
});

test('the book acts as the button goes down, and dragging waits for its release', () => {
  const marked = [false, true].map((drag) => {
    const { player, jack, send } = on617({ drag, oneTap: false });
    send('down', jack);
    return player.session.source?.stack;
  });
  expect(marked).toEqual([6, undefined]);
});

test('a press means nothing once other cards lie under it', () => {
  const { player, jack, send } = on617();
  send('down', jack);
  openLink(player.shell, 'deal=617&moves=13-8');
  send('up', jack);
  expect([player.moves, player.session.source]).toEqual(['13-8', null]);
});

test('a hint stays for its own card, and goes when another is picked', () => {
  const player = sit({ askDeal: () => 617 });
  player.shell.position.hint = { from: 6, to: 4, count: 1 };
  const marks = [6, 6, 1].map((stack) => {
    player.clickCell(player.cellOf(stack));
    return player.text().includes('«');
  });
  expect(marks).toEqual([true, true, false]);
});
