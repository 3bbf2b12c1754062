import type { Cell } from '../pc/screen.ts';
import { barSpots } from './menu-bar.ts';
import { openMenu } from './menus.ts';
import { itemKeys, layoutPanel } from './panel-layout.ts';
import { languageOf, type Shell } from './state.ts';
import { hotspotAt, type Item, isInside, type Panel } from './widgets.ts';

export function runItem(shell: Shell, item: Item): void {
  if (!item.stays) shell.panel = null;
  item.run();
}

/** A dialog keeps the pointer to itself. A click beside a menu closes it, or opens another. */
export function pressPanel(shell: Shell, panel: Panel, cell: Cell): void {
  const { box, spots } = layoutPanel(shell, panel);
  const index = hotspotAt(spots, cell);
  if (index >= 0) {
    if (shell.panel && !spots[index].item.key) shell.panel.focus = index;
    runItem(shell, spots[index].item);
  } else if (panel.kind === 'menu' && !isInside(box, cell)) {
    const bar = barSpots(shell);
    const slot = hotspotAt(bar, cell);
    shell.panel = null;
    if (slot >= 0 && slot !== panel.slot) bar[slot].item.run();
  }
}

export function hoverPanel(shell: Shell, panel: Panel, cell: Cell): void {
  if (panel.kind !== 'menu') return;
  const index = hotspotAt(layoutPanel(shell, panel).spots, cell);
  if (shell.panel && index >= 0) shell.panel.focus = index;
}

const FOCUS_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowRight: 1,
  Tab: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  'Shift+Tab': -1,
};

/** Returns whether the key meant something. */
export function keyPanel(shell: Shell, open: NonNullable<Shell['panel']>, key: string): boolean {
  const panel = open.build();
  const items = panel.groups.flat();
  const step = FOCUS_STEPS[key];
  if (key === 'Escape' || (panel.kind === 'menu' && key === 'F10')) shell.panel = null;
  else if (panel.kind === 'menu' && (key === 'ArrowLeft' || key === 'ArrowRight'))
    openMenu(shell, panel.slot + step);
  else if (step) open.focus = (open.focus + step + items.length) % items.length;
  else {
    const index =
      key === 'Enter' || key === ' ' ? open.focus : itemKeys(items, languageOf(shell)).indexOf(key);
    if (index < 0) return false;
    runItem(shell, items[index]);
  }
  return true;
}
