import { GRADES } from '../../listing/routines.ts';
import type { Code, Twins } from '../../listing/twins.ts';
import { element } from '../dom.ts';
import type { Labels } from './labels.ts';

export interface CodePanes {
  readonly root: HTMLElement;
  readonly chooser: HTMLSelectElement;
  /** Lights the lines that ran, and no others. */
  light(lines: ReadonlySet<number>): void;
  /** Brings a line and its routine's twin into view. */
  reveal(line: number): void;
  /** Marks the statement in hand, and gives its text. */
  outline(line: number | null): string;
}

function scrollTo(pane: HTMLElement, target: HTMLElement, margin = 0): void {
  pane.scrollTop = target.offsetTop - margin;
}

/** The BASIC and the TypeScript side by side, a section for each routine. */
export function codePanes(twins: readonly Twins[], labels: Labels): CodePanes {
  const basicLines = new Map<number, HTMLElement>();
  const panes = ['SOLIT.BAS', 'TypeScript'].map((name) =>
    element('div', { class: 'pane', role: 'group', 'aria-label': name, tabindex: '0' }),
  );
  const chooser = element('select', {}, ...twins.map(({ name }) => element('option', {}, name)));

  function section(twin: Twins, code: Code, order: number, side: number): HTMLElement {
    const isBasic = code === twin.basic;
    const lines = code.lines.map((tokens, index) => {
      const spans = tokens.map(([kind, text]) => (kind ? element('span', { class: kind }, text) : text));
      const line = element(
        'span',
        { class: 'line', 'data-line': String(code.first + index) },
        ...spans,
        '\n',
      );
      if (isBasic) line.dataset.grade = twin.grades[index];
      if (isBasic) basicLines.set(code.first + index, line);
      return line;
    });
    const badges = GRADES.filter((grade) => twin.grades.includes(grade)).map((grade) =>
      element('small', { 'data-grade': grade }, labels.text(grade)),
    );
    // The keyboard reaches a routine through the chooser.
    const name = element('button', { type: 'button', tabindex: '-1' }, twin.name);
    const heading = element('h3', {}, name, ...(isBasic ? badges : [element('small', {}, code.file)]));
    const made = element('div', { 'data-routine': twin.name }, heading, element('pre', {}, ...lines));
    made.onclick = () => choose(order, [1 - side]);
    return made;
  }

  const sections = twins.map((twin, order) =>
    [twin.basic, twin.typescript].map((code, side) =>
      panes[side].appendChild(section(twin, code, order, side)),
    ),
  );

  function choose(order: number, scrolledSides: readonly number[]): void {
    chooser.selectedIndex = order;
    sections.forEach((pair, index) => {
      for (const part of pair) part.classList.toggle('chosen', index === order);
    });
    for (const side of scrolledSides) scrollTo(panes[side], sections[order][side]);
  }
  chooser.onchange = () => choose(chooser.selectedIndex, [0, 1]);

  return {
    root: element('div', { class: 'panes' }, ...panes),
    chooser,
    light(lines) {
      for (const [number, line] of basicLines) line.classList.toggle('ran', lines.has(number));
    },
    outline(current) {
      for (const [number, line] of basicLines) line.classList.toggle('current', number === current);
      return basicLines.get(current ?? 0)?.textContent ?? '';
    },
    reveal(current) {
      const line = basicLines.get(current);
      if (!line) return;
      choose(
        twins.findLastIndex(({ basic }) => basic.first <= current),
        [1],
      );
      scrollTo(panes[0], line, panes[0].clientHeight / 3);
    },
  };
}
