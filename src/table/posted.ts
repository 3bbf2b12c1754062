// What a game knows of the text that people and other programs write about it.
import type { Line } from '../input/text.ts';
import type { DeckName } from './decks.ts';
import type { Game, Refusal } from './game.ts';
import type { Move, Table } from './stacks.ts';

export interface BoardReadings {
  readonly deck: DeckName;
  /** As `Game.writeBoard` gives them. There are two if the lines can be columns and rows alike. */
  readonly boards: readonly string[];
}

/** A way to read a list of moves that leaves something out. */
export interface LooseReading {
  /** When cards go home by themselves. Microsoft's game waits for the first move; other programs do not. */
  readonly automoves: 'never' | 'afterMoves' | 'fromTheDeal';
  readonly guessesCounts: boolean;
}

export interface PlayedStep {
  readonly move: Move;
  readonly automatic: boolean;
}

export interface Playthrough {
  /** Null if no choice of counts gets through. */
  readonly steps: PlayedStep[] | null;
  /** How many of the written moves the best choice played, and why the next was refused. */
  readonly reached: number;
  readonly refusal?: Refusal;
}

export type LoosePlayer = (
  game: Game,
  start: Table,
  words: readonly string[],
  reading: LooseReading,
  mustWin: boolean,
) => Playthrough;

export interface PostReader {
  /** What one written move looks like. */
  readonly moveShape: RegExp;
  /** Whether the lines are a position of this game. `moveCount` of their words could be moves. */
  isBoard(lines: readonly Line[], moveCount: number): boolean;
  /** How many of the first lines are a position, where moves may follow. 0 if they are none. */
  boardLength(lines: readonly Line[], isMoveLine: (line: Line) => boolean): number;
  /** Without a deck it tells the deck from the cards. Throws an InputError that names the line. */
  readBoard(lines: readonly Line[], deck?: DeckName): BoardReadings;
  /** The moves that a solver has written out in words, in the game's notation. */
  wordedMoves(lines: readonly Line[]): Line[];
  /** Null where moves are only ever read as they are written. */
  readonly playLoosely: LoosePlayer | null;
}
