// What the watch says of a program's variables.
import type { Scope, Variable } from '../../basic/compile/scope.ts';
import { describeFault, Fault } from '../../basic/errors.ts';
import type { Program } from '../../basic/program.ts';
import { currentScope, type Value, valueOfVariable } from '../../basic/variables.ts';
import { CP437 } from '../../pc/code-pages/code-page.ts';
import { routinesOf } from '../routines.ts';
import type { Debugger } from './debugger.ts';
import { evaluate } from './evaluate.ts';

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

/** `counts` has the true length of each dimension, so that a list that is cut short says so. */
function shown(value: Value | undefined, counts: readonly number[] = []): string {
  if (value === undefined) return '';
  if (typeof value === 'number') return numberText(value);
  if (typeof value === 'string') return `"${[...value].map(glyphOf).join('')}"`;
  if (Array.isArray(value)) {
    return `(${value.map((inner) => shown(inner, counts.slice(1))).join(' ')}${value.length < counts[0] ? ' ...' : ''})`;
  }
  const fields = Object.entries(value).map(([name, field]) => `${name}=${shown(field)}`);
  return `{${fields.join(' ')}}`;
}

function cutShort(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
}

/** An array has its bounds after its name. Before its DIM it is not there yet. */
function entryFor(program: Program, variable: Variable): [string, string][] {
  const { name, isArray, base, offset } = variable;
  if (!isArray) return [[name, cutShort(shown(valueOfVariable(program, variable)))]];
  const { lowers, counts } = program.machine.memory.arrays[(base.at + offset) >> 2];
  if (counts.length === 0) return [];
  const bounds = counts.map((count, at) => `${lowers[at]} TO ${lowers[at] + count - 1}`);
  const most = [MOST_ELEMENTS, MOST_ELEMENTS, 3][counts.length - 1] ?? 1;
  return [
    [`${name}(${bounds.join(', ')})`, cutShort(shown(valueOfVariable(program, variable, [], most), counts))],
  ];
}

/** The main program's variables are all in one heap, so a GOSUB routine's are those that its lines name. */
function namesIn({ source, isSolit }: Debugger, scope: Scope, line: number | null): Set<string> | null {
  if (line === null || !isSolit || scope.heading) return null;
  const starts = routinesOf(source.text).map(({ first }) => first);
  const start = starts.findLast((first) => first <= line) ?? 1;
  const end = starts.find((first) => first > line);
  const text = source.text
    .split('\n')
    .slice(start - 1, end)
    .join('\n');
  return new Set(
    text
      .replace(/"[^"\n]*"|'.*/g, '')
      .toUpperCase()
      .match(/[A-Z][\w.]*[%&!#$]?/g),
  );
}

/** The name and value of each variable that is worth a look at this line, or with null at any. */
export function variablesOf(running: Debugger, line: number | null): [string, string][] {
  const { program, isPaused, isSolit } = running;
  const scope = isPaused || !isSolit ? currentScope(program) : program.compiled.main;
  const names = namesIn(running, scope, line);
  const hasTable = ({ name, isArray }: Variable): boolean =>
    isSolit && isArray && /^(stacks|ptrs)$/i.test(name);
  const shared = [...scope.main.variables.values()].filter(
    (variable) => scope.find(variable.name.toUpperCase(), variable.isArray) === variable,
  );
  return [...new Set([...scope.variables.values(), ...shared])]
    .filter((variable) => !hasTable(variable) && (!names || names.has(variable.name.toUpperCase())))
    .slice(0, MOST_VARIABLES)
    .flatMap((variable) => entryFor(program, variable));
}

/** The value of an expression that the user has added, or why it has none. */
export function expressionText({ program }: Debugger, text: string): string {
  const value = evaluate(program, text);
  return value instanceof Fault ? `<${describeFault(value)}>` : cutShort(shown(value));
}
