import type { Scope, Variable } from '../../basic/compile/scope.ts';
import { currentScope, type Value, valueOfVariable } from '../../basic/variables.ts';
import type { Debugger } from '../../listing/debug/debugger.ts';
import { routinesOf } from '../../listing/routines.ts';
import { stacksIn } from '../../listing/solit-program.ts';
import { signOf } from '../../listing/verdict.ts';
import { CP437 } from '../../pc/code-pages/code-page.ts';
import type { Place } from '../../table/stacks.ts';
import { changeWatch, element } from '../page/dom.ts';

const MOST_VARIABLES = 120;
const MOST_ELEMENTS = 13;
const LONGEST_VALUE = 90;

/** Codes below 32 are pictures on the screen, and would be blanks here. */
function glyphOf(character: string): string {
  return character < ' ' ? CP437.glyphs[character.charCodeAt(0)] : character;
}

/** With the digits that QBasic would print. */
function numberText(value: number): string {
  const isSingle = Math.fround(value) === value && !Number.isInteger(value);
  return String(Number(value.toPrecision(isSingle ? 7 : 16)));
}

function shown(value: Value | undefined): string {
  if (value === undefined) return '';
  if (typeof value === 'number') return numberText(value);
  if (typeof value === 'string') return `"${[...value].map(glyphOf).join('')}"`;
  if (Array.isArray(value)) return `(${value.map(shown).join(' ')})`;
  const fields = Object.entries(value).map(([name, field]) => `${name}=${shown(field)}`);
  return `{${fields.join(' ')}}`;
}

/** The main program's variables are all in one heap, so a GOSUB routine's are those that its lines name. */
function namesIn({ source, isSolit }: Debugger, scope: Scope, line: number): Set<string> | null {
  if (!isSolit || scope.heading) return null;
  const starts = routinesOf(source.text).map(({ first }) => first);
  const lines = source.text.split('\n').slice(
    (starts.findLast((first) => first <= line) ?? 1) - 1,
    starts.find((first) => first > line),
  );
  return new Set(
    lines
      .join('\n')
      .replace(/"[^"\n]*"|'.*/g, '')
      .toUpperCase()
      .match(/[A-Z][\w.]*[%&!#$]?/g),
  );
}

/** The name and value of each variable that is worth a look at this line. */
function variablesOf(running: Debugger, line: number): [string, string][] {
  const { program, isPaused, isSolit } = running;
  const scope = isPaused || !isSolit ? currentScope(program) : program.compiled.main;
  const names = namesIn(running, scope, line);
  const hasTable = ({ name, isArray }: Variable): boolean => isArray && /^(stacks|ptrs)$/i.test(name);
  return [...new Set(scope.variables.values())]
    .filter((variable) => !names || (names.has(variable.name.toUpperCase()) && !hasTable(variable)))
    .slice(0, MOST_VARIABLES)
    .map((variable) => {
      const text = shown(valueOfVariable(program, variable, [], MOST_ELEMENTS));
      const name = variable.isArray ? `${variable.name}()` : variable.name;
      return [name, text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text];
    });
}

function marked(text: string | number, hasChanged: boolean): HTMLElement {
  return element(hasChanged ? 'mark' : 'span', {}, String(text));
}

/** `point` gets the place of the entry under the pointer, or null when the pointer leaves it. */
export function openWatch(point: (place: Place | null) => void): {
  root: HTMLElement;
  show(running: Debugger | null, line: number): void;
} {
  const root = element('div', { class: 'watch', role: 'group', tabindex: '0' });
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

  function show(running: Debugger | null, line: number): void {
    const values = running ? variablesOf(running, line) : [];
    const stacks = running?.isSolit ? stacksIn(running.program) : [];
    if (!contentChanged(JSON.stringify([values, stacks]))) return;
    const rows = stacks.map(rowFor);
    root.replaceChildren(element('p', {}, ...values.map(variableFor)));
    // Two tables side by side keep the window low.
    if (rows.length > 0) root.append(tableOf(rows.slice(0, 7)), tableOf(rows.slice(7)));
    valuesBefore = new Map(values);
    stacksBefore = stacks;
  }

  return { root, show };
}
