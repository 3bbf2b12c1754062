import { parseChoice } from '../input/choice.ts';
import { InputError, quoted } from '../input/error.ts';
import { tidyLines } from '../input/text.ts';
import { encodeGif } from '../screens/pictures/gif.ts';
import { exactShot, type Shot } from '../screens/shot.ts';
import { type Session, scoreOf, writeMoves } from '../session/play/session.ts';
import { readLook } from '../session/play/setup.ts';
import { readPost } from '../session/text/post.ts';
import { openPosted } from '../session/text/posted.ts';
import { readRecord, writeRecord } from '../session/text/record.ts';
import { linesOf, type RequestText, readClicks, requestFrom } from '../session/text/request.ts';
import {
  clickOn,
  drawShell,
  enterMoves,
  filmOf,
  framesOf,
  layoutOf,
  openShell,
  pressKey,
  sessionOf,
} from '../shell/index.ts';
import { solve } from '../solver/solve.ts';
import type { SearchOptions, Verdict } from '../solver/verdict.ts';
import type { DeckName } from '../table/decks.ts';
import { type GameName, type Setup, type Status, statusOf } from '../table/game.ts';
import type { Lines, Look } from '../table/layout.ts';
import { allCards, copyTable, type Place } from '../table/stacks.ts';
import { LANGUAGE_TAGS, type LanguageTag, written } from '../words/phrase.ts';
import { headlessHost } from './headless.ts';
import { checkOptions } from './options.ts';
import {
  checkCell,
  frameMembers,
  type ScreenFrame,
  type ScreenMembers,
  withScreenMembers,
} from './screen-members.ts';

export interface GameOptions {
  game?: GameName;
  deal?: number;
  deck?: DeckName;
  supermoves?: boolean;
  /** The text of a position: for FreeCell in fc-solve's format, and for Klondike a line for each stack. */
  board?: string;
  draw?: Setup['draw'];
  scoring?: Setup['scoring'];
  timed?: boolean;
  lines?: Lines;
  layout?: Look['layout'];
  cards?: Look['cards'];
  back?: Look['back'];
  language?: LanguageTag;
  moves?: string;
  /** The moves leave out what Microsoft's FreeCell plays home by itself. */
  automoves?: boolean;
  /** Such as "2,13 2,21". They come after the moves. */
  clicks?: string;
  /** The text of a saved game, in place of the options that name one. */
  record?: string;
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
  /** Absent where no score is kept. */
  score?: number;
}

export interface Answer {
  verdict: Verdict;
  /** The winning moves, as `play` takes them. For another verdict it is empty, or with `best` the best line. */
  moves: string;
  /** How many cards are home after a best line. */
  home?: number;
  positions: number;
}

/** A game without a browser. It is the browser's own shell, with the clock stopped at 00:00. */
export interface Solitaire extends ScreenMembers {
  /** `stacks[ist][jst]`, counted from 1 as in the book. A copy. */
  readonly stacks: number[][];
  /** `ptrs[ist]`, counted from 1. A copy. */
  readonly ptrs: number[];
  readonly status: Status;
  readonly source: Place | null;
  readonly moves: string;
  readonly score: number | null;
  /** Which looser reading the last list of moves was given, if any. */
  readonly notes: string[];
  click(row: number, column: number): Solitaire;
  /** A character, or a name such as `Enter`, `ArrowLeft` or `F10`. */
  press(key: string): Solitaire;
  /** Plays all the moves, or throws and plays none. */
  play(moves: string, options?: { automoves?: boolean }): Solitaire;
  json(): GameState;
  record(): string;
  /** The screen at the deal and after each move made. */
  frames(): ScreenFrame[];
  /** Those as an animation, with the cascade after a win. */
  gif(): Uint8Array;
  /** The position, as the option `board` takes it. */
  board(): string;
  solve(options?: SearchOptions): Answer;
}

export function requestOf({ record, ...options }: Record<string, unknown>): RequestText {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const request = requestFrom(given.map(([name, value]) => [name, String(value)]));
  if (record === undefined) return request;
  const clash = given.find(([name]) => !['clicks', 'layout', 'cards', 'back'].includes(name));
  if (clash) {
    throw new InputError(
      `A record names its own game and moves, so it does not go with the option ${clash[0]}.`,
    );
  }
  return { ...readRecord(tidyLines(String(record))), ...request };
}

export function solveSession({ game, table: start }: Session, options: SearchOptions = {}): Answer {
  checkOptions(options, ['budget', 'shorten', 'best']);
  const { budget = 1 } = options;
  if (!Number.isInteger(budget) || budget < 1) {
    throw new InputError(`A budget is a whole number of positions, not ${quoted(String(budget))}.`);
  }
  const { verdict, moves, positions, best } = solve(game, start, options);
  const table = copyTable(start);
  const texts = (verdict === 'won' ? moves : (best?.moves ?? [])).map((move) => {
    const text = game.writeMove(table, move);
    game.apply(table, move);
    return text;
  });
  return { verdict, moves: texts.join(' '), positions, ...(best && { home: best.home }) };
}

export function openGame({ language, ...options }: GameOptions = {}): Solitaire {
  return openRequest(requestOf({ ...options }), language);
}

export function openRequest(request: RequestText, language = 'en'): Solitaire {
  const tag = parseChoice('language', LANGUAGE_TAGS, String(language));
  const posted = openPosted(request);
  const { deal, draw, scoring, timed } = posted.session.game.setup;
  const shell = openShell(headlessHost(deal, tag), {
    session: posted.session,
    look: readLook(request),
    options: { draw, scoring, timed },
  });
  const session = (): Session => sessionOf(shell);
  let { notes } = posted;
  /** Kept until the next input, so that a test may read it cell by cell. */
  let shot: Shot | null = null;
  const own: Omit<Solitaire, keyof ScreenMembers> = {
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
    get score() {
      return scoreOf(session(), 0);
    },
    get notes() {
      return notes.map((note) => written(note));
    },
    click(row, column) {
      checkCell(layoutOf(shell).mode, row, column);
      shot = null;
      clickOn(shell, { row, column });
      return solitaire;
    },
    press(key) {
      shot = null;
      pressKey(
        shell,
        key.replace(/(?<=^|\+).$/, (letter) => letter.toLowerCase()),
      );
      return solitaire;
    },
    play(moves, options = {}) {
      checkOptions(options, ['automoves']);
      shot = null;
      const words = readPost(linesOf(moves)).moves;
      notes = enterMoves(shell, words, options.automoves).readings;
      return solitaire;
    },
    json() {
      const { game, table } = session();
      const { status, source, moves, score } = own;
      const number = game.setup.board === null ? game.setup.deal : null;
      const state = {
        game: game.setup.game,
        deal: number,
        status,
        stacks: allCards(table),
        ptrs: table.ptrs.slice(1),
        source,
        moves,
      };
      return score === null ? state : { ...state, score };
    },
    frames: () => framesOf(shell).map((frame) => frameMembers(frame)),
    gif: () => encodeGif(filmOf(shell)),
    record: () => writeRecord(session(), layoutOf(shell).mode.rows),
    board: () => session().game.writeBoard(session().table),
    solve: (options) => solveSession(session(), options),
  };
  const solitaire: Solitaire = withScreenMembers(own, () => {
    shot ??= exactShot(drawShell(shell));
    return shot;
  });
  for (const { row, column } of readClicks(request.clicks ?? [], layoutOf(shell).mode)) {
    solitaire.click(row, column);
  }
  return solitaire;
}
