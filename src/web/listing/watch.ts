import type { Debugger } from '../../listing/debug/debugger.ts';
import { expressionText, variablesOf } from '../../listing/debug/watched.ts';
import { stacksIn } from '../../listing/solit-program.ts';
import { signOf } from '../../listing/verdict.ts';
import type { Place } from '../../table/stacks.ts';
import { changeWatch, element } from '../page/dom.ts';
import { recall, remember } from '../services/tab-memory.ts';
import type { Labels } from './labels.ts';

const EXPRESSIONS = 'solit/watch';

function marked(text: string | number, hasChanged: boolean): HTMLElement {
  return element(hasChanged ? 'mark' : 'span', {}, String(text));
}

export interface Watch {
  readonly root: HTMLElement;
  show(running: Debugger | null, line: number): void;
  /** Notes the state before a step. What differs from it is marked while the program stays paused. */
  remember(running: Debugger): void;
}

/** `point` gets the place of the entry under the pointer, or null when the pointer leaves it. */
export function openWatch(labels: Labels, point: (place: Place | null) => void): Watch {
  const list = labels.name(element('div', { class: 'watch', role: 'group', tabindex: '0' }), 'watch');
  const field = element('input', {
    id: 'expressions',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  const root = element(
    'div',
    { id: 'watch', class: 'pane' },
    element('h3', {}, labels.text('watch')),
    element('label', { class: 'keeps-keys' }, labels.text('expressions'), field),
    list,
  );
  let showAgain = (): void => undefined;
  field.value = recall(EXPRESSIONS) ?? '';
  field.oninput = () => {
    remember(EXPRESSIONS, field.value);
    showAgain();
  };
  const contentChanged = changeWatch();
  let valuesBefore = new Map<string, string>();
  let stacksBefore: number[][] = [];

  function variableFor([name, text]: [string, string]): HTMLElement {
    return element('span', {}, `${name} = `, marked(text, text !== (valuesBefore.get(name) ?? text)), ' ');
  }

  function rowFor(cards: number[], above: number): HTMLElement {
    const before = stacksBefore[above] ?? cards;
    const entries = cards.flatMap((card, below) => {
      const entry = marked(card, card !== before[below]);
      entry.title = `stacks(${above + 1}, ${below + 1}): ${signOf(card)}`;
      entry.onpointerenter = () => point({ stack: above + 1, index: below + 1 });
      entry.onpointerleave = () => point(null);
      return [entry, ' '];
    });
    const count = marked(cards.length, cards.length !== before.length);
    return element(
      'tr',
      {},
      element('th', {}, String(above + 1)),
      element('td', {}, count),
      element('td', {}, ...entries),
    );
  }

  function tableOf(rows: HTMLElement[]): HTMLElement {
    const heads = ['ist%', 'ptrs', 'stacks'].map((name) => element('th', {}, name));
    return element('table', {}, element('tr', {}, ...heads), ...rows);
  }

  function expressionsIn(running: Debugger): [string, string][] {
    return (field.value.match(/("[^"]*"?|[^;])+/g) ?? [])
      .map((text) => text.trim())
      .filter(Boolean)
      .map((text) => [text, expressionText(running, text)]);
  }

  function note(running: Debugger): void {
    valuesBefore = new Map([...expressionsIn(running), ...variablesOf(running, null)]);
    stacksBefore = running.isSolit ? stacksIn(running.program) : [];
  }

  function show(running: Debugger | null, line: number): void {
    showAgain = () => show(running, line);
    const expressions = running ? expressionsIn(running) : [];
    const variables = running ? variablesOf(running, line) : [];
    const stacks = running?.isSolit ? stacksIn(running.program) : [];
    const isStepping = running?.isPaused || running?.isStepping;
    if (!contentChanged(JSON.stringify([expressions, variables, stacks]), isStepping && stacksBefore)) return;
    const rows = stacks.map(rowFor);
    // Two tables side by side keep the window low. They come before the variables, which would push them out of sight.
    const tables = rows.length > 0 ? [tableOf(rows.slice(0, 7)), tableOf(rows.slice(7))] : [];
    list.replaceChildren(
      element('p', {}, ...expressions.map(variableFor)),
      ...tables,
      element('p', {}, ...variables.map(variableFor)),
    );
    if (running && !isStepping) note(running);
  }

  return { root, show, remember: note };
}
