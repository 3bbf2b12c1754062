import type { Cell } from '../pc/screen.ts';
import type { Value } from '../words/phrase.ts';

// Menus and dialogs are described once. The text screen and the page's real elements both show them.

export interface Item {
  readonly label: Value;
  readonly run: () => void;
  /** Present on a switch or, with `isChoice`, on one of several choices. */
  readonly checked?: boolean;
  readonly isChoice?: boolean;
  /** Shown beside a menu item. */
  readonly shortcut?: Value;
  /** The key that runs it, in place of a letter of its label. */
  readonly key?: string;
  /** The dialog stays open after it. */
  readonly stays?: boolean;
}

export interface Menu {
  readonly kind: 'menu';
  readonly title: Value;
  /** Where in the bar it hangs. */
  readonly slot: number;
  /** Lines are drawn between the groups. */
  readonly groups: readonly (readonly Item[])[];
}

export interface Dialog {
  readonly kind: 'dialog';
  readonly title: Value;
  readonly text?: readonly Value[];
  /** Its first row is the heading. */
  readonly table?: readonly (readonly string[])[];
  readonly field?: { readonly label: Value; readonly value: string };
  /** Rows of items. The last row holds the buttons. */
  readonly groups: readonly (readonly Item[])[];
}

export type Panel = Menu | Dialog;

/** Where an item is drawn, and so where it takes a click. */
export interface Hotspot extends Cell {
  readonly text: string;
  readonly item: Item;
}

export interface Box extends Cell {
  readonly width: number;
  readonly height: number;
}

export function hotspotAt(spots: readonly Hotspot[], { row, column }: Cell): number {
  return spots.findIndex(
    (spot) => spot.row === row && column >= spot.column && column < spot.column + spot.text.length,
  );
}

export function isInside(box: Box, { row, column }: Cell): boolean {
  return (
    row >= box.row && row < box.row + box.height && column >= box.column && column < box.column + box.width
  );
}

export function tickBox({ checked, isChoice }: Item): string {
  if (checked === undefined) return '';
  if (isChoice) return checked ? '(•) ' : '( ) ';
  return checked ? '[X] ' : '[ ] ';
}

/** For each label, a letter that no earlier one has taken: an initial if one is free. Empty if none is. */
export function hotLetters(labels: readonly string[]): string[] {
  const taken: string[] = [];
  for (const label of labels) {
    const lower = label.toLowerCase();
    const candidates = [...(lower.match(/(?<=^| )[a-z\d]/g) ?? []), ...(lower.match(/[a-z\d]/g) ?? [])];
    taken.push(candidates.find((letter) => !taken.includes(letter)) ?? '');
  }
  return taken;
}
