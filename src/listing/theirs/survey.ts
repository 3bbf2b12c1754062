// What the book's page leaves open, and how a listing has settled it.
import { changedCells, offsetOf } from '../../pc/screen.ts';
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { allCards, type Place, type Table, topCard, topPlace } from '../../table/stacks.ts';
import { COLUMNS, FOUNDATIONS, range } from '../verify/positions.ts';
import { isSameCards } from './arrays.ts';
import { type Attempt, cellFor, type Habits, rulingOn, tableAfter } from './attempts.ts';
import type { Driver } from './driver.ts';
import { legalAttempts } from './steering.ts';
import { SUIT_LETTERS, type SuitsRead } from './suits.ts';

/** The answer, or undefined if this position cannot give one. */
type Question = (driver: Driver, table: Table, habits: Habits) => string | undefined;

interface Topic {
  readonly name: string;
  /** Whether we have inferred it from the page, or decided it. */
  readonly grade: 'INFERRED' | 'OURS';
  readonly ours: string;
  readonly ask: Question;
}

const LARGEST_CARD = { rows: 12, columns: 9 };
const LARGEST_MARKER = 3;

function isAfter(driver: Driver, table: Table, places: readonly Place[], expected: Table): boolean {
  return driver.trying(() => {
    for (const place of places) driver.click(cellFor(driver, table, place));
    return isSameCards(driver.cards(), allCards(expected));
  });
}

/** A legal move between two columns, with the table that follows it. */
function sampleMove(table: Table): { source: Place; receiver: Place; moved: Table } | undefined {
  const attempt = legalAttempts(table).find(
    ({ source, to }) => source.stack < WASTE && to !== null && to < WASTE,
  );
  if (!attempt?.to) return undefined;
  return { source: attempt.source, receiver: topPlace(table, attempt.to), moved: tableAfter(table, attempt) };
}

const wrongReceiver: Question = (driver, table) => {
  const sample = sampleMove(table);
  if (!sample) return undefined;
  const { source, receiver, moved } = sample;
  const refuses = (from: Place, to: number): boolean =>
    rulingOn(table, { source: from, to }).kind === 'refusal';
  const wrong = COLUMNS.filter((stack) => stack !== source.stack && topCard(table, stack) > 0)
    .map((stack) => topPlace(table, stack))
    .find(
      (place) =>
        refuses(source, place.stack) && refuses(place, source.stack) && refuses(place, receiver.stack),
    );
  if (!wrong) return undefined;
  if (isAfter(driver, table, [source, wrong, receiver], moved)) return 'keeps the source';
  const takesAnother = isAfter(driver, table, [wrong, source, receiver], moved);
  if (takesAnother) return 'becomes the source';
  return isAfter(driver, table, [source, wrong, source, receiver], moved)
    ? 'lets the source go'
    : 'waits for something else';
};

const stockWhileHeld: Question = (driver, table) => {
  const sample = sampleMove(table);
  if (!sample || table.ptrs[STOCK] === 0) return undefined;
  const { source, receiver, moved } = sample;
  const stock = topPlace(table, STOCK);
  if (!isAfter(driver, table, [source, stock], table)) return 'deals a card';
  return isAfter(driver, table, [source, stock, receiver], moved) ? 'keeps the source' : 'lets the source go';
};

/** By how far from its corner the stock answers a click. */
const cardSize: Question = (driver, table, { ways }) => {
  const stock: Attempt = { source: topPlace(table, STOCK), to: null };
  if (!ways.draw || table.ptrs[STOCK] === 0) return undefined;
  const corner = driver.layout.cellOf(table, stock.source);
  const rest = ways.draw.slice(1).map((stack) => topPlace(table, stack));
  const deals = (down: number, across: number): boolean =>
    corner.row + down <= driver.lines &&
    driver.trying(() => {
      driver.click({ row: corner.row + down, column: corner.column + across });
      return isAfter(driver, table, rest, tableAfter(table, stock));
    });
  const columns = range(0, LARGEST_CARD.columns).filter((across) => deals(1, across)).length;
  const rows = range(0, LARGEST_CARD.rows).filter((down) => deals(down, 1)).length;
  return `${columns} by ${rows}`;
};

const marker: Question = (driver, table) => {
  const stack = COLUMNS.find((column) => topCard(table, column) > 0 && column > 1);
  if (!stack) return undefined;
  const place = topPlace(table, stack);
  const { row, column } = driver.layout.cellOf(table, place);
  const live = driver.seat.program().screen();
  const before = { ...live, bytes: live.bytes.slice() };
  return driver.trying(() => {
    driver.click(cellFor(driver, table, place));
    const after = driver.seat.program().screen();
    const near = changedCells(before, after).filter(
      (cell) => Math.abs(cell.column - column - 3) <= 5 && cell.row <= row + LARGEST_CARD.rows,
    );
    if (near.length === 0) return 'none near the card';
    if (near.length > LARGEST_MARKER) return `${near.length} cells change`;
    const signs = near.map(
      (cell) => after.codePage.glyphs[after.bytes[offsetOf(after, cell.row, cell.column)]],
    );
    const across = near[0].column - column;
    const down = near[0].row - row;
    const sideways = across < 0 ? 'left of the card' : `${across} right of its corner`;
    return `${signs.join('')} ${down < 0 ? 'above the card' : sideways}`;
  });
};

const aceAcross: Question = (driver, table) => {
  const [from, to] = [1, 0].map((height) => FOUNDATIONS.find((stack) => table.ptrs[stack] === height));
  if (!from || !to) return undefined;
  return isAfter(driver, table, [topPlace(table, from), topPlace(table, to)], table) ? 'is refused' : 'moves';
};

function wayOf(chore: keyof Habits['ways']): Question {
  const nameOf = (stack: number): string => (stack === 0 ? 'the card' : String(stack));
  return (_driver, _table, { ways }) => ways[chore] && `click ${ways[chore].map(nameOf).join(', then ')}`;
}

const stockOrder: Question = (_driver, _table, { keepsOrder }) => {
  if (keepsOrder === undefined) return undefined;
  return keepsOrder ? 'comes out reversed' : 'keeps its order';
};

const stockCodes: Question = (driver) => {
  const [card] = driver.read(driver.seat.program())[STOCK - 1];
  if (card === undefined) return undefined;
  return card < 0 ? 'are negated' : 'are above 0';
};

function suitsText({ suits, from }: SuitsRead): string {
  if (from === 'colours') return suits.map((suit) => (suit < 2 ? 'red' : 'black')).join(' ');
  return `${suits.map((suit) => '♥♦♣♠'[suit]).join(' ')} (${suits.map((suit) => SUIT_LETTERS[suit]).join('')})`;
}

export interface Answer extends Omit<Topic, 'ask'> {
  /** Undefined if no position has shown it. */
  readonly theirs?: string;
}

export interface Survey {
  /** Asks what is still unanswered. It leaves the listing as it was. */
  ask(driver: Driver, table: Table): void;
  answers(): Answer[];
}

export function openSurvey(suits: SuitsRead, habits: Habits): Survey {
  const topics: readonly Topic[] = [
    {
      name: 'Lines of the screen',
      grade: 'INFERRED',
      ours: '43',
      ask: ({ seat }) => String(seat.program().machine.video.rows),
    },
    { name: 'Size of a card', grade: 'INFERRED', ours: '7 by 8', ask: cardSize },
    { name: "The stock's codes", grade: 'INFERRED', ours: 'are negated', ask: stockCodes },
    { name: 'A stock that has gone back', grade: 'INFERRED', ours: 'keeps its order', ask: stockOrder },
    { name: 'Order of suits', grade: 'OURS', ours: '♥ ♦ ♣ ♠ (HDCS)', ask: () => suitsText(suits) },
    { name: 'The marker', grade: 'OURS', ours: '► left of the card', ask: marker },
    { name: 'A wrong receiver', grade: 'OURS', ours: 'keeps the source', ask: wrongReceiver },
    { name: 'The stock, with a source held', grade: 'OURS', ours: 'keeps the source', ask: stockWhileHeld },
    { name: 'To deal a card', grade: 'OURS', ours: 'click 13', ask: wayOf('draw') },
    { name: 'To turn the waste over', grade: 'OURS', ours: 'click 13', ask: wayOf('recycle') },
    { name: 'To turn a card up', grade: 'OURS', ours: 'click the card', ask: wayOf('turn') },
    { name: 'An ace between foundations', grade: 'OURS', ours: 'is refused', ask: aceAcross },
  ];
  const found = new Map<Topic, string>();
  return {
    ask(driver, table) {
      for (const topic of topics.filter((each) => !found.has(each))) {
        const answer = topic.ask(driver, table, habits);
        if (answer) found.set(topic, answer);
      }
    },
    answers: () => topics.map((topic) => ({ ...topic, theirs: found.get(topic) })),
  };
}
