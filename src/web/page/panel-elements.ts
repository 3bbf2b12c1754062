import { buildPanel, closeButton, focusItem, type Shell } from '../../shell/index.ts';
import type { Dialog } from '../../tui/widgets.ts';
import type { Update } from '../update.ts';
import { type Button, itemButton, showButtons } from './buttons.ts';
import { element, setText } from './dom.ts';
import { takeFocus } from './guest.ts';

/** A term before a tab may be the first word of its sentence, so only its colour sets it apart. */
function paragraphFor(text: string): HTMLElement {
  const [term, meaning] = text.split('\t');
  return meaning === undefined
    ? element('p', {}, text)
    : element('p', {}, element('b', {}, term), ' ', meaning);
}

function proseOf({ text = [], table = [], field }: Dialog): HTMLElement[] {
  const paragraphs = text.flatMap((value) => value.split('\n')).filter(Boolean);
  const cellFor = (cell: string, down: number, across: number): HTMLElement =>
    down > 0 && across > 0
      ? element('td', { 'data-label': table[0][across] }, cell)
      : element('th', {}, cell);
  const rows = table.map((row, down) =>
    element('tr', {}, ...row.map((cell, across) => cellFor(cell, down, across))),
  );
  return [
    ...paragraphs.map((paragraph) => paragraphFor(paragraph)),
    ...(rows.length > 0 ? [element('table', {}, ...rows)] : []),
    ...(field ? [element('p', { class: 'field' }, `${field.label}: ${field.value}`)] : []),
  ];
}

/** These are about the table, so they leave it in sight. */
const BESIDE_TABLE = ['won', 'lost', 'howMany', 'titleScreen', 'cardLook'];

/** The open menu or dialog as real elements: for screen readers, and on a touch screen for fingers. */
export function panelElements(update: Update): { root: HTMLElement; show(shell: Shell): void } {
  const title = element('h2', { id: 'panel-title' });
  const prose = element('div', { id: 'panel-prose', 'aria-live': 'polite' });
  const items = element('div', { id: 'panel-items' });
  const body = element('div', { id: 'panel-body', tabindex: '-1' }, prose, items);
  const more = element('div', { id: 'panel-more', 'aria-hidden': 'true' }, '▼');
  const foot = element('div', { id: 'panel-foot' });
  const labels = { 'aria-labelledby': title.id, 'aria-describedby': prose.id };
  const root = element(
    'div',
    { id: 'panel', role: 'dialog', 'aria-modal': 'true', hidden: '', ...labels },
    title,
    body,
    more,
    foot,
  );
  let shown: Shell['game']['panel'];
  let focus = 0;
  const showMore = (): boolean =>
    more.classList.toggle('shown', body.scrollTop + body.clientHeight < body.scrollHeight - 8);
  body.onscroll = showMore;
  new ResizeObserver(showMore).observe(body);

  function show(shell: Shell): void {
    const open = shell.game.panel;
    const isNew = open !== shown;
    if (!open && !isNew) return;
    shown = open;
    root.hidden = !open;
    if (isNew) for (const holder of [items, foot]) holder.replaceChildren();
    if (!open) return;
    const panel = buildPanel(shell, open.name);
    root.className = BESIDE_TABLE.includes(open.name.kind) ? 'beside' : panel.kind;
    root.dataset.name = open.name.kind;
    setText(title, panel.title);
    const paragraphs = element('div', {}, ...(panel.kind === 'dialog' ? proseOf(panel) : []));
    if (!paragraphs.isEqualNode(prose.firstChild)) prose.replaceChildren(paragraphs);
    const own = panel.groups.flat();
    const groups = panel.kind === 'menu' ? [...panel.groups, [closeButton(shell)]] : panel.groups;
    for (const spare of [...items.children].slice(groups.length - 1)) spare.remove();
    groups.forEach((group, index) => {
      const holder =
        index === groups.length - 1
          ? foot
          : (items.querySelectorAll('div')[index] ?? items.appendChild(element('div')));
      const buttons = group.map((item): Button => {
        const order = own.indexOf(item);
        const onfocus = (): unknown =>
          order < 0 || order === open.focus || update(() => focusItem(shell, open, order));
        return { ...itemButton(item, update), onfocus };
      });
      showButtons(holder, buttons);
    });
    const hasMoved = isNew || focus !== open.focus || !root.contains(document.activeElement);
    focus = open.focus;
    if (hasMoved) takeFocus(root.querySelectorAll('button')[focus], { preventScroll: isNew });
    if (!isNew) return;
    body.scrollTop = 0;
    showMore();
  }

  return { root, show };
}
