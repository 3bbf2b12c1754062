import { COLUMNS, type Lines } from '../pc/screen.ts';
import { type Language, written } from '../words/phrase.ts';
import { barSpots } from './menu-bar.ts';
import { languageOf, type Shell } from './state.ts';
import {
  type Box,
  type Dialog,
  type Hotspot,
  hotLetters,
  type Item,
  type Menu,
  type Panel,
  tickBox,
} from './widgets.ts';

/** A line across the box. */
export const RULE = null;

export interface PanelLayout {
  readonly box: Box;
  readonly title: string;
  /** What stands between the top and bottom lines. Items are drawn over it. */
  readonly lines: readonly (string | typeof RULE)[];
  /** One for each item, in order. */
  readonly spots: readonly Hotspot[];
}

const TEXT_WIDTH = 66;

/** The key of each item of a panel. */
export function itemKeys(items: readonly Item[], language: Language): string[] {
  const letters = hotLetters(items.map((item) => (item.key ? '' : written(item.label, language))));
  return items.map((item, index) => item.key ?? letters[index]);
}

export function layoutPanel(shell: Shell, panel: Panel): PanelLayout {
  const language = languageOf(shell);
  return panel.kind === 'menu'
    ? layoutMenu(panel, language, barSpots(shell)[panel.slot].column - 1)
    : layoutDialog(panel, language, shell.sitting.session.game.setup.lines);
}

function layoutMenu({ groups }: Menu, language: Language, left: number): PanelLayout {
  const items = groups.flat();
  const indent = Math.max(...items.map((item) => tickBox(item).length));
  const label = (item: Item): string => ` ${tickBox(item).padEnd(indent)}${written(item.label, language)} `;
  const shortcut = (item: Item): string => (item.shortcut ? `  ${written(item.shortcut, language)} ` : '');
  const inner = Math.max(...items.map((item) => label(item).length + shortcut(item).length));
  const lines: (string | typeof RULE)[] = [];
  const spots: Hotspot[] = [];
  for (const group of groups) {
    if (lines.length > 0) lines.push(RULE);
    for (const item of group) {
      const text = label(item).padEnd(inner - shortcut(item).length) + shortcut(item);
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

function wrapLine(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > width) {
    const space = rest.lastIndexOf(' ', width);
    const end = space > 0 ? space : width;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}

/** Text after a tab hangs in a column of its own. */
function wrap(text: string): string[] {
  const lines = text.split('\n');
  const indent = Math.max(...lines.map((line) => line.indexOf('\t'))) + 2;
  return lines.flatMap((line) => {
    const [term, meaning] = line.split('\t');
    if (meaning === undefined) return wrapLine(line, TEXT_WIDTH);
    return wrapLine(meaning, TEXT_WIDTH - indent).map(
      (part, index) => (index === 0 ? term : '').padEnd(indent) + part,
    );
  });
}

/** A heading of two words takes two lines. */
function tabulate([heading, ...body]: readonly (readonly string[])[]): string[] {
  if (!heading) return [];
  const words = heading.map((text) => ['', ...text.split(' ')].slice(-2));
  const rows = [words.map(([first]) => first), words.map(([, second]) => second), ...body];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column) + 2)))
      .join(''),
  );
}

function layoutDialog(dialog: Dialog, language: Language, rows: Lines): PanelLayout {
  const { text = [], table = [], field, groups } = dialog;
  const title = ` ${written(dialog.title, language)} `;
  const prose = [
    ...text.flatMap((paragraph) => wrap(written(paragraph, language))),
    ...tabulate(table),
    ...(field ? [`${written(field.label, language)}: [${`${field.value}_`.padEnd(9)}]`] : []),
  ];
  const caption = (item: Item): string => {
    const label = written(item.label, language);
    return item.checked === undefined ? `< ${label} >` : `${tickBox(item)}${label}`;
  };
  const itemRows = groups.map((group) => group.map(caption).join('  '));
  const listed = itemRows.slice(0, -1).map(() => '');
  const lines = [
    '',
    ...prose,
    ...(prose.length > 0 && listed.length > 0 ? [''] : []),
    ...listed,
    '',
    RULE,
    '',
  ];
  const width = Math.max(title.length, ...[...prose, ...itemRows].map((line) => line.length)) + 6;
  const height = lines.length + 2;
  const box = { row: 1 + ((rows - height) >> 1), column: 1 + ((COLUMNS - width) >> 1), width, height };
  const spots = groups.flatMap((group, index) => {
    const isButtons = index === groups.length - 1;
    const row = box.row + lines.length - (isButtons ? 0 : 2 + listed.length - index);
    const isCentred = isButtons || prose.length > 0;
    let column = box.column + (isCentred ? (width - itemRows[index].length) >> 1 : 3);
    return group.map((item) => {
      const spot = { row, column, text: caption(item), item };
      column += spot.text.length + 2;
      return spot;
    });
  });
  return { box, title, lines, spots };
}
