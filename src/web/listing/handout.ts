// What the view prints: the whole listing beside its twins, block by block, with the grades in the margin.
import './handout.css';
import { twinFiles } from 'virtual:twins';
import type { Block, Paired } from '../../listing/blocks.ts';
import { type Shell, wordFor } from '../../shell/index.ts';
import { element } from '../page/dom.ts';
import type { Parts } from './actions/parts.ts';

/** Lines of the listing that share a block, or that have none. */
interface Passage {
  readonly first: number;
  readonly block?: Block;
  readonly lines: string[];
  isEdited: boolean;
}

function passagesOf(lines: readonly string[], pairs: readonly Paired[]): Passage[] {
  const passages: Passage[] = [];
  for (const [above, line] of lines.entries()) {
    const { block, isEdited = false } = pairs[above] ?? {};
    const last = passages.at(-1);
    const passage = last && last.block === block ? last : { first: above + 1, block, lines: [], isEdited };
    if (passage !== last) passages.push(passage);
    passage.lines.push(line);
    passage.isEdited ||= isEdited;
  }
  return passages;
}

function numbered(lines: readonly string[], first: number): HTMLElement[] {
  return lines.map((line, at) => element('p', {}, element('span', {}, String(first + at)), line));
}

function twinCell({ twin, why }: Block): HTMLElement {
  const lines = twinFiles[twin.file].split('\n').slice(twin.first - 1, twin.last);
  const remark = why ? [element('i', { lang: 'en' }, why)] : [];
  return element('td', {}, element('b', {}, twin.file), ...numbered(lines, twin.first), ...remark);
}

function rowFor(shell: Shell, { first, block, lines, isEdited }: Passage, hasTwins: boolean): HTMLElement {
  const basic = element('td', {}, ...numbered(lines, first));
  if (!hasTwins) return element('tr', {}, basic);
  const grade = isEdited ? 'changed' : block?.grade;
  const margin = element('th', { 'data-grade': grade ?? '' }, grade ? wordFor(shell, grade) : '');
  return element('tr', {}, margin, basic, block ? twinCell(block) : element('td'));
}

/** It is made only for the printer, since the editor itself holds just the lines in sight. */
export function printAsHandout({ shell, code, files }: Parts): void {
  const root = element('article', { id: 'handout' });
  addEventListener('beforeprint', () => {
    if (shell.app.view !== 'listing') return;
    const pairs = code.pairs();
    const rows = passagesOf(code.editor.text().split('\n'), pairs).map((each) =>
      rowFor(shell, each, pairs.length > 0),
    );
    const origin = pairs.length > 0 ? [element('p', {}, wordFor(shell, 'handoutText'))] : [];
    root.replaceChildren(element('h1', {}, files.document().name), ...origin, element('table', {}, ...rows));
    document.body.append(root);
    for (const part of [document.documentElement, document.body]) part.classList.add('printing');
  });
  addEventListener('afterprint', () => {
    root.remove();
    for (const part of [document.documentElement, document.body]) part.classList.remove('printing');
  });
}
