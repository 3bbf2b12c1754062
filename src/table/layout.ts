import type { Cell, Size, TextScreen, VideoMode } from '../pc/screen.ts';
import { type Game, stockOf } from './game.ts';
import { type Move, type Place, sourceOf, type Table, topPlace } from './stacks.ts';

export const LINE_COUNTS = [25, 43] as const;
export type Lines = (typeof LINE_COUNTS)[number];

export const LAYOUT_NAMES = ['book', 'tall'] as const;

export const CARD_STYLES = ['plain', 'fine'] as const;
export const BACK_NAMES = ['lattice', 'crimson', 'waves', 'stars', 'bricks'] as const;
export type BackName = (typeof BACK_NAMES)[number];

/** How the player likes to see a game. It is no part of the game's identity, nor of its save. */
export interface Look {
  readonly lines: Lines;
  readonly fan: boolean;
  readonly cards: (typeof CARD_STYLES)[number];
  readonly back: BackName;
  readonly layout: (typeof LAYOUT_NAMES)[number];
}

export const PLAIN_LOOK: Look = { lines: 25, fan: false, layout: 'book', cards: 'plain', back: 'lattice' };

/** Where a game's cards stand on a screen, and how they are drawn. */
export interface Layout {
  readonly mode: VideoMode;
  readonly card: Size;
  /** Clears the screen and draws stacks 1 to `shown`, by default all. */
  draw(screen: TextScreen, table: Table, shown?: number): void;
  drawCard(screen: TextScreen, card: number, corner: Cell): void;
  /** The top left cell of a card or place. */
  cellOf(table: Table, place: Place): Cell;
  hit(table: Table, cell: Cell): Place | null;
}

/** Does a card whose top left cell is `corner` cover `cell`? */
export function covers(card: Size, corner: Cell, cell: Cell): boolean {
  const down = cell.row - corner.row;
  const across = cell.column - corner.column;
  return down >= 0 && down < card.rows && across >= 0 && across < card.columns;
}

/** A cell of the one row that a card always shows. */
export function cellToClick(layout: Layout, table: Table, place: Place): Cell {
  const { row, column } = layout.cellOf(table, place);
  return { row, column: column + (layout.card.columns >> 1) };
}

/** What a player clicks to make a move, starting with nothing marked: one place, or a source and a receiver. */
export function placesToClick(game: Game, table: Table, move: Move): Place[] {
  const stock = stockOf(game, move);
  if (stock) return [topPlace(table, stock)];
  return move.from === move.to ? [sourceOf(table, move)] : [sourceOf(table, move), topPlace(table, move.to)];
}

export function clicksFor(game: Game, layout: Layout, table: Table, move: Move): Cell[] {
  return placesToClick(game, table, move).map((place) => cellToClick(layout, table, place));
}
