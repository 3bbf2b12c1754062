import type { Cell } from '../pc/screen.ts';

// Menus and dialogs are described once. The text screen and the page's real elements both show them.

export interface Item {
  readonly label: string;
  readonly run: () => void;
  /** A language's name in its own letters, for a host that is not bound to one code page. */
  readonly ownName?: string;
  /** Present on a switch or, with `isChoice`, on one of several choices. */
  readonly checked?: boolean;
  readonly isChoice?: boolean;
  /** It cannot run now. Choosing it all the same says why. */
  readonly isGreyed?: boolean;
  /** Shown beside a menu item. */
  readonly shortcut?: string;
  /** The key that runs it, in place of a letter of its label. Empty for none. */
  readonly key?: string;
  /** The dialog stays open after it. */
  readonly stays?: boolean;
}

export interface Menu {
  readonly kind: 'menu';
  readonly title: string;
  /** Lines are drawn between the groups. */
  readonly groups: readonly (readonly Item[])[];
}

export interface Dialog {
  readonly kind: 'dialog';
  readonly title: string;
  /** A tab sets a term apart from its meaning. */
  readonly text?: readonly string[];
  /** Its first row is the heading. */
  readonly table?: readonly (readonly string[])[];
  readonly field?: { readonly label: string; readonly value: string };
  /** Rows of items. The last row holds the buttons. */
  readonly groups: readonly (readonly Item[])[];
  /** It takes the whole width and at least this many rows, so that other pages or words move no button. */
  readonly steadyRows?: number;
  /** Where it stands, if not in the middle of the screen. */
  readonly edge?: 'top' | 'bottom' | 'left';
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

/** A line across the box. */
export const RULE = null;

export interface PanelLayout {
  readonly box: Box;
  readonly title: string;
  /** What stands between the top and bottom lines. Items are drawn over it. */
  readonly lines: readonly (string | typeof RULE)[];
  /** One for each item, in order. An item on another page is on row 0, and names its page. */
  readonly spots: readonly (Hotspot & { readonly page?: number })[];
  /** Where a dialog is too long for the screen: the signs that turn its pages. */
  readonly pager?: Cell & { readonly text: string; readonly pages: number };
}

export function hotspotAt(spots: readonly Omit<Hotspot, 'item'>[], { row, column }: Cell): number {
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

/** The key of each item: its own, or a letter that no earlier one has taken, an initial if one is free. */
export function itemKeys(items: readonly Item[]): string[] {
  const taken: string[] = [];
  for (const { label, key } of items) {
    const lower = label.toLowerCase();
    const initials = lower.split(' ').map((word) => word.charAt(0));
    const letters = [...initials, ...lower].filter((letter) => /[a-zа-я\d]/.test(letter));
    taken.push(key ?? letters.find((letter) => !taken.includes(letter)) ?? '');
  }
  return taken;
}
