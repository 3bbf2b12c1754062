import type { Scope } from '../../basic/compile/scope.ts';
import { currentScope, type Value, valueOfVariable } from '../../basic/variables.ts';
import type { Debugger } from '../../listing/debug/debugger.ts';
import { routinesOf } from '../../listing/routines.ts';
import { cardsOf } from '../../listing/solit-program.ts';
import { signOf } from '../../listing/verdict.ts';
import { CP437 } from '../../pc/code-pages/code-page.ts';
import type { Place } from '../../table/stacks.ts';
import { element } from '../page/dom.ts';

const MOST_VARIABLES = 120;
const MOST_ELEMENTS = 13;
const LONGEST_VALUE = 90;

/** Codes below 32 are pictures on the screen, and would be blanks here. */
function glyphOf(character: string): string {
  return character < ' ' ? CP437.glyphs[character.charCodeAt(0)] : character;
}

function shown(value: Value | undefined): string {
  if (value === undefined) return '';
  if (typeof value !== 'object') {
    return typeof value === 'string'
      ? `"${[...value].map((character) => glyphOf(character)).join('')}"`
      : String(Number(value.toPrecision(Math.fround(value) === value && !Number.isInteger(value) ? 7 : 16)));
  }
  return Array.isArray(value)
    ? `(${value.map(shown).join(' ')})`
    : `{${Object.entries(value)
        .map(([name, field]) => `${name}=${shown(field)}`)
        .join(' ')}}`;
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

/** `point` gets the place of the entry under the pointer, or null when the pointer leaves it. */
export function openWatch(point: (place: Place | null) => void): {
  root: HTMLElement;
  show(running: Debugger | null, line: number): void;
} {
  const root = element('div', { class: 'watch', role: 'group', tabindex: '0' });
  let before = new Map<string, string>();
  let drawn = '';

  function show(running: Debugger | null, line: number): void {
    const now = new Map<string, string>();
    const scope =
      running &&
      (running.isPaused || !running.isSolit ? currentScope(running.program) : running.program.compiled.main);
    const names = running && scope && namesIn(running, scope, line);
    const variables = [...new Set(scope?.variables.values())].filter(
      ({ name, isArray }) =>
        !names || (names.has(name.toUpperCase()) && !(isArray && /^(stacks|ptrs)$/i.test(name))),
    );
    for (const variable of running ? variables.slice(0, MOST_VARIABLES) : []) {
      const text = running ? shown(valueOfVariable(running.program, variable, [], MOST_ELEMENTS)) : '';
      now.set(
        variable.name + (variable.isArray ? '()' : ''),
        text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text,
      );
    }
    const stacks = running?.isSolit ? cardsOf(running.program) : [];
    const state = JSON.stringify([[...now], stacks]);
    if (state === drawn) return;
    const named = [...now];
    const value = (key: string, text: string): HTMLElement => {
      now.set(key, text);
      return element(
        before.size === 0 || before.get(key) === text || (!before.has(key) && !key.includes(','))
          ? 'span'
          : 'mark',
        {},
        text,
      );
    };
    const rows = stacks.map((cards, above) => {
      const entries = cards.flatMap((card, below) => {
        const entry = value(`${above},${below}`, String(card));
        entry.title = `stacks(${above + 1}, ${below + 1}): ${signOf(card)}`;
        entry.onpointerenter = () => point({ stack: above + 1, index: below + 1 });
        entry.onpointerleave = () => point(null);
        return [entry, ' '];
      });
      return element(
        'tr',
        {},
        element('th', {}, String(above + 1)),
        element('td', {}, value(`${above},`, String(cards.length))),
        element('td', {}, ...entries),
      );
    });
    const head = (): HTMLElement =>
      element('tr', {}, ...['ist%', 'ptrs', 'stacks'].map((name) => element('th', {}, name)));
    // Two tables side by side keep the window low.
    const tables =
      rows.length > 0
        ? [rows.slice(0, 7), rows.slice(7)].map((half) => element('table', {}, head(), ...half))
        : [];
    root.replaceChildren(
      element(
        'p',
        {},
        ...named.map(([name, text]) => element('span', {}, `${name} = `, value(name, text), ' ')),
      ),
      ...tables,
    );
    before = now;
    drawn = state;
  }

  return { root, show };
}
