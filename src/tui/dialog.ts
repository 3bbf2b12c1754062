import type { Size } from '../pc/screen.ts';
import { tabulate, wrap } from './prose.ts';
import { type Dialog, type Item, type PanelLayout, RULE, tickBox } from './widgets.ts';

const TEXT_WIDTH = 66;
/** The frame and two spaces on either side. */
const MARGINS = 6;
const FIELD_WIDTH = 15;
/** With its shadow, a dialog of this width ends left of the winner's cup. */
const SIDE_WIDTH = 27;

function caption(item: Item): string {
  return item.checked === undefined ? `< ${item.label} >` : `${tickBox(item)}${item.label}`;
}

function rowWidth(row: readonly Item[]): number {
  return row.map(caption).join('  ').length;
}

/** Breaks a group of items into as many rows as it needs. */
function rowsOf(group: readonly Item[], room: number): Item[][] {
  const rows: Item[][] = [];
  for (const item of group) {
    const last = rows.at(-1);
    if (last && rowWidth([...last, item]) <= room) last.push(item);
    else rows.push([item]);
  }
  return rows;
}

/** The buttons stand on every page. Text and the other items share the pages between them. */
export function layoutDialog(dialog: Dialog, { columns, rows }: Size, page: number): PanelLayout {
  const { text = [], table = [], field, groups, steadyRows } = dialog;
  // A narrow screen has no room beside its cards.
  const edge = dialog.edge === 'left' && columns < 80 ? 'bottom' : dialog.edge;
  const room = (edge === 'left' ? SIDE_WIDTH : columns) - MARGINS;
  const title = ` ${dialog.title} `;
  const prose = [
    ...text.flatMap((paragraph) => wrap(paragraph, Math.min(room, TEXT_WIDTH))),
    ...tabulate(table, room),
    ...(field ? [`${field.label}: [${`${field.value}_`.padEnd(FIELD_WIDTH)}]`] : []),
  ];
  const listed = groups.slice(0, -1).flatMap((group) => rowsOf(group, room));
  const buttons = rowsOf(groups[groups.length - 1], room);
  const body = [...prose, ...(prose.length > 0 && listed.length > 0 ? [''] : []), ...listed.map(() => '')];
  // The two bars, the frame, the rule, and a blank line above and below the body.
  const pageLength = Math.min(Math.max(body.length, steadyRows ?? 0), rows - 7 - buttons.length);
  const shown = Array.from({ length: pageLength }, (_, line) => body[page * pageLength + line] ?? '');
  const lines = ['', ...shown, '', RULE, ...buttons.map(() => '')];
  const widths = [
    title.length,
    steadyRows === undefined ? 0 : room,
    ...prose.map((line) => line.length),
    ...[...listed, ...buttons].map(rowWidth),
  ];
  const width = Math.min(room, Math.max(...widths)) + MARGINS;
  const height = lines.length + 2;
  const middle = 1 + ((rows - height) >> 1);
  const box = {
    row: { top: 2, left: middle, middle, bottom: rows - height }[edge ?? 'middle'],
    column: edge === 'left' ? 1 : 1 + ((columns - width) >> 1),
    width,
    height,
  };

  function place(
    items: readonly Item[],
    row: number,
    isCentred: boolean,
    itsPage?: number,
  ): PanelLayout['spots'] {
    let column = box.column + (isCentred ? Math.max(3, (width - rowWidth(items)) >> 1) : 3);
    return items.map((item) => {
      const spot = { row, column, text: caption(item).slice(0, room), item, page: itsPage };
      const slot = steadyRows === undefined || isCentred ? 0 : Math.floor(room / items.length);
      column += Math.max(slot, spot.text.length + 2);
      return spot;
    });
  }
  const spots = [
    ...listed.flatMap((items, index) => {
      const line = body.length - listed.length + index;
      const itsPage = Math.floor(line / pageLength);
      return place(
        items,
        itsPage === page ? box.row + 2 + (line % pageLength) : 0,
        field !== undefined,
        itsPage,
      );
    }),
    ...buttons.flatMap((items, index) => place(items, box.row + pageLength + 4 + index, true)),
  ];
  const pages = Math.ceil(body.length / pageLength);
  const signs = ` ▲ ${page + 1}/${pages} ▼ `;
  const pager = {
    row: box.row + pageLength + 3,
    column: box.column + ((width - signs.length) >> 1),
    text: signs,
    pages,
  };
  return { box, title, lines, spots, pager: pages > 1 ? pager : undefined };
}
