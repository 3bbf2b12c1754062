import type { Size } from '../pc/screen.ts';
import { type Hotspot, type Item, type Menu, type PanelLayout, RULE, tickBox } from './widgets.ts';

/** A menu hangs from the bar at the column `wanted`, or further left if it must. */
export function layoutMenu({ groups }: Menu, { columns }: Size, wanted: number): PanelLayout {
  const items = groups.flat();
  const indent = Math.max(...items.map((item) => tickBox(item).length));
  const label = (item: Item): string => ` ${tickBox(item).padEnd(indent)}${item.label} `;
  const shortcut = (item: Item): string => (item.shortcut ? `  ${item.shortcut} ` : '');
  const inner = Math.min(
    columns - 2,
    Math.max(...items.map((item) => label(item).length + shortcut(item).length)),
  );
  const left = Math.min(wanted, columns - inner - 1);
  const lines: (string | typeof RULE)[] = [];
  const spots: Hotspot[] = [];
  for (const group of groups) {
    if (lines.length > 0) lines.push(RULE);
    for (const item of group) {
      const text = (label(item).padEnd(inner - shortcut(item).length) + shortcut(item)).slice(0, inner);
      spots.push({ row: 3 + lines.length, column: left + 1, text, item });
      lines.push('');
    }
  }
  return {
    box: { row: 2, column: left, width: inner + 2, height: lines.length + 2 },
    title: '',
    lines,
    spots,
  };
}
