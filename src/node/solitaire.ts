import { InputError, quoted } from '../input/error.ts';
import { tidyLines } from '../input/text.ts';
import { GLYPHS } from '../pc/cp437.ts';
import { SOLIT_PALETTE } from '../pc/palette.ts';
import { rasterise } from '../pc/raster.ts';
import {
  COLUMNS,
  inkOf,
  isOnScreen,
  type Lines,
  offsetOf,
  openScreen,
  paperOf,
  type VideoMemory,
} from '../pc/screen.ts';
import { screenAnsi, screenText } from '../pc/screen-text.ts';
import { listMoves } from '../session/move-list.ts';
import { readRecord, writeRecord } from '../session/record.ts';
import { linesOf, type RequestText, readClicks, requestFrom, sessionFrom } from '../session/request.ts';
import { type Session, writeMoves } from '../session/session.ts';
import { drawShell } from '../shell/draw.ts';
import { pressKey } from '../shell/keys.ts';
import { press, release } from '../shell/pointer.ts';
import { openShell } from '../shell/shell.ts';
import { enterMoves } from '../shell/transfer.ts';
import { solve } from '../solver/solve.ts';
import type { SearchOptions, Verdict } from '../solver/verdict.ts';
import type { DeckName } from '../table/decks.ts';
import { type GameName, type Status, statusOf } from '../table/game.ts';
import { allCards, copyTable, type Place } from '../table/stacks.ts';
import { headlessHost } from './headless.ts';
import { encodePng } from './png.ts';
import { writeSnapshot } from './snapshot-file.ts';

export interface GameOptions {
  game?: GameName;
  deal?: number;
  deck?: DeckName;
  supermoves?: boolean;
  /** The text of a board in fc-solve's format. */
  board?: string;
  lines?: Lines;
  moves?: string;
  /** Such as "2,13 2,21". They come after the moves. */
  clicks?: string;
  /** The text of a saved game, in place of the options that name one. */
  record?: string;
}

export interface ScreenCell {
  character: string;
  code: number;
  attribute: number;
  ink: number;
  paper: number;
}

export interface GameState {
  game: GameName;
  /** Null for a game that began from a board. */
  deal: number | null;
  status: Status;
  /** Stack 1 first, bottom card first. */
  stacks: number[][];
  ptrs: number[];
  source: Place | null;
  moves: string;
}

export interface Answer {
  verdict: Verdict;
  /** The winning moves, as `play` takes them. Empty unless the verdict is `won`. */
  moves: string;
  positions: number;
}

/** A game without a browser. It is the browser's own shell, with the clock stopped at 00:00. */
export interface Solitaire {
  /** `stacks[ist][jst]`, counted from 1 as in the book. A copy. */
  readonly stacks: number[][];
  /** `ptrs[ist]`, counted from 1. A copy. */
  readonly ptrs: number[];
  readonly status: Status;
  readonly source: Place | null;
  readonly moves: string;
  click(row: number, column: number): Solitaire;
  /** A character, or a name such as `Enter`, `ArrowLeft` or `F10`. */
  press(key: string): Solitaire;
  /** Plays all the moves, or throws and plays none. */
  play(moves: string): Solitaire;
  cell(row: number, column: number): ScreenCell;
  text(): string;
  ansi(): string;
  bytes(): Uint8Array;
  png(): Uint8Array;
  /** The text that the matcher stores. */
  snapshot(): string;
  json(): GameState;
  record(): string;
  /** The position in fc-solve's format. FreeCell only. */
  board(): string;
  solve(options?: SearchOptions): Answer;
}

export function requestOf({ record, ...options }: Record<string, unknown>): RequestText {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const request = requestFrom(given.map(([name, value]) => [name, String(value)]));
  if (record === undefined) return request;
  const clash = given.find(([name]) => name !== 'clicks');
  if (clash)
    throw new InputError(
      `A record names its own game and moves, so it does not go with the option ${clash[0]}.`,
    );
  return { ...readRecord(tidyLines(String(record))), ...request };
}

export function solveSession({ game, table: start }: Session, options: SearchOptions = {}): Answer {
  const { budget = 1 } = options;
  if (!Number.isInteger(budget) || budget < 1)
    throw new InputError(`A budget is a whole number of positions, not ${quoted(String(budget))}.`);
  const { verdict, moves, positions } = solve(game, start, options);
  const table = copyTable(start);
  const texts = (verdict === 'won' ? moves : []).map((move) => {
    const text = game.writeMove(table, move);
    game.apply(table, move);
    return text;
  });
  return { verdict, moves: texts.join(' '), positions };
}

export function openGame(options: GameOptions = {}): Solitaire {
  return openRequest(requestOf({ ...options }));
}

export function openRequest(request: RequestText): Solitaire {
  const first = sessionFrom(request);
  const { deal, lines } = first.game.setup;
  const shell = openShell(headlessHost(deal), { session: first });
  const session = (): Session => shell.sitting.session;
  const buffer = openScreen(lines);
  let drawn: VideoMemory | null = null;
  const screen = (): VideoMemory => {
    drawn ??= drawShell(shell, buffer);
    return drawn;
  };
  const changed = (): Solitaire => {
    drawn = null;
    return solitaire;
  };
  const checkCell = (row: number, column: number): void => {
    const rows = session().game.setup.lines;
    if (isOnScreen(rows, { row, column })) return;
    throw new InputError(
      `The cell ${quoted(`${row},${column}`)} is off the screen: rows are 1-${rows} and columns 1-${COLUMNS}.`,
    );
  };

  const solitaire: Solitaire = {
    get stacks() {
      return [[], ...allCards(session().table).map((cards) => [0, ...cards])];
    },
    get ptrs() {
      return [...session().table.ptrs];
    },
    get status() {
      return statusOf(session().game, session().table);
    },
    get source() {
      const { source } = session();
      return source && { ...source };
    },
    get moves() {
      return writeMoves(session());
    },
    click(row, column) {
      checkCell(row, column);
      press(shell, { row, column });
      release(shell);
      return changed();
    },
    press(key) {
      pressKey(shell, key.length === 1 ? key.toLowerCase() : key);
      return changed();
    },
    play(moves) {
      enterMoves(shell, listMoves(linesOf(moves)));
      return changed();
    },
    cell(row, column) {
      checkCell(row, column);
      const [code, attribute] = screen().bytes.subarray(offsetOf(row, column));
      return { character: GLYPHS[code], code, attribute, ink: inkOf(attribute), paper: paperOf(attribute) };
    },
    text: () => screenText(screen()),
    ansi: () => screenAnsi(screen(), SOLIT_PALETTE),
    bytes: () => screen().bytes.slice(),
    png: () => encodePng(rasterise(screen(), SOLIT_PALETTE)),
    snapshot: () => writeSnapshot(screen()),
    json() {
      const { game, table } = session();
      const { status, source, moves } = solitaire;
      const deal = game.setup.board === null ? game.setup.deal : null;
      return {
        game: game.setup.game,
        deal,
        status,
        stacks: allCards(table),
        ptrs: table.ptrs.slice(1),
        source,
        moves,
      };
    },
    record: () => writeRecord(session()),
    board() {
      const { game, table } = session();
      if (!game.writeBoard) throw new InputError('Only freecell has a board format.');
      return game.writeBoard(table);
    },
    solve: (options) => solveSession(session(), options),
  };
  for (const { row, column } of readClicks(request.clicks ?? [], lines)) solitaire.click(row, column);
  return solitaire;
}
