import type { Cell } from '../../pc/screen.ts';
import { hotspotAt, isInside, itemKeys } from '../../tui/widgets.ts';
import { showPanel } from '../actions/effects.ts';
import type { OpenPanel } from '../model/panel.ts';
import type { Shell } from '../model/state.ts';
import { typeDigits } from '../panels/deal-question.ts';
import { buildPanel } from '../panels/dialogs.ts';
import { MENU_COUNT } from '../panels/menus.ts';
import { turnList } from '../panels/unfinished.ts';
import { barSpots } from '../view/menu-bar.ts';
import { layoutPanel } from '../view/panel.ts';
import { runItem } from './items.ts';

/** How far each key moves the focus. */
const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowRight', 1],
  ['Tab', 1],
  ['ArrowUp', -1],
  ['ArrowLeft', -1],
  ['Shift+Tab', -1],
]);

/** The focus goes to the first item of the new page, or else to a button. */
function turnPage(shell: Shell, open: OpenPanel, step: number): void {
  const { pager, spots } = layoutPanel(shell, open);
  open.page = Math.max(0, Math.min((pager?.pages ?? 1) - 1, open.page + step));
  open.focus = spots.findIndex(({ page = open.page }) => page === open.page);
}

/** A dialog keeps the pointer to itself. A click beside a menu closes it, or opens another. */
export function pressPanel(shell: Shell, open: OpenPanel, cell: Cell): void {
  const { box, spots, pager } = layoutPanel(shell, open);
  const index = hotspotAt(spots, cell);
  if (index >= 0) {
    if (!spots[index].item.key) open.focus = index;
    runItem(shell, spots[index].item);
  } else if (pager && hotspotAt([pager], cell) === 0) {
    turnPage(shell, open, cell.column < pager.column + 3 ? -1 : 1);
  } else if (open.name.kind === 'titleScreen' && !isInside(box, cell)) {
    shell.game.panel = undefined;
  } else if (open.name.kind === 'menu' && !isInside(box, cell)) {
    const bar = barSpots(shell);
    const slot = hotspotAt(bar, cell);
    shell.game.panel = undefined;
    if (slot >= 0 && slot !== open.name.slot) bar[slot].item.run();
  }
}

export function hoverPanel(shell: Shell, open: OpenPanel, cell: Cell): void {
  const index = open.name.kind === 'menu' ? hotspotAt(layoutPanel(shell, open).spots, cell) : -1;
  if (index >= 0) open.focus = index;
}

export function focusItem(shell: Shell, open: OpenPanel, index: number): void {
  open.focus = index;
  open.page = layoutPanel(shell, open).spots[index].page ?? open.page;
}

/** Returns whether the key meant something. */
export function keyPanel(shell: Shell, open: OpenPanel, key: string): boolean {
  const { name } = open;
  const items = buildPanel(shell, name).groups.flat();
  const step = STEPS.get(key) ?? 0;
  const isTextOnly = (): boolean => {
    const { pager, spots } = layoutPanel(shell, open);
    return pager !== undefined && spots.every(({ page }) => page === undefined);
  };
  if (key === 'Escape' || (name.kind === 'menu' && key === 'F10')) {
    shell.game.panel = undefined;
  } else if (name.kind === 'menu' && /^Arrow(Left|Right)$/.test(key)) {
    showPanel(shell, { kind: 'menu', slot: (name.slot + step + MENU_COUNT) % MENU_COUNT });
  } else if (name.kind === 'unfinished' && /^Page(Up|Down)$/.test(key)) {
    turnList(shell, name, key === 'PageUp' ? -1 : 1);
  } else if (/^Page(Up|Down)$/.test(key) || (/^Arrow(Up|Down)$/.test(key) && isTextOnly())) {
    turnPage(shell, open, key.endsWith('Up') ? -1 : 1);
  } else if (step) {
    focusItem(shell, open, (open.focus + step + items.length) % items.length);
  } else if (name.kind === 'dealByNumber' && /^[!-~]$/.test(key)) {
    typeDigits(name, key);
  } else {
    const index = key === 'Enter' || key === ' ' ? open.focus : itemKeys(items).indexOf(key);
    if (index < 0 || key === '') return false;
    runItem(shell, items[index]);
  }
  return true;
}
