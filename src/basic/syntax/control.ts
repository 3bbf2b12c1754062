// Loops, branches and jumps, but for IF, which holds other statements.
import { builtin } from './builtins.ts';
import { parseExpression, parseName } from './expressions.ts';
import type { Tokens } from './tokens.ts';
import type { Action, CaseTest } from './tree.ts';

const COMPARISONS = ['=', '<>', '<', '>', '<=', '>='];

export function parseLoop(tokens: Tokens, word: string): Action {
  const when = tokens.take('WHILE', 'UNTIL');
  const condition = when ? { isUntil: when === 'UNTIL', test: parseExpression(tokens) } : null;
  return { kind: word === 'DO' ? 'do' : 'loop', condition };
}

function caseTest(tokens: Tokens): CaseTest {
  const operator = tokens.take('IS') ? tokens.expect(...COMPARISONS) : tokens.take(...COMPARISONS);
  const value = parseExpression(tokens);
  return !operator && tokens.take('TO')
    ? { operator: 'TO', value, last: parseExpression(tokens) }
    : { operator: operator ?? '=', value };
}

export function parseCase(tokens: Tokens): Action {
  return { kind: 'case', tests: tokens.take('ELSE') ? null : tokens.list(() => caseTest(tokens)) };
}

export function parseSelect(tokens: Tokens): Action {
  tokens.expect('CASE');
  return { kind: 'select', test: parseExpression(tokens) };
}

export function parseElseIf(tokens: Tokens): Action {
  const test = parseExpression(tokens);
  tokens.expect('THEN');
  return { kind: 'elseIf', test };
}

export function parseJump(tokens: Tokens, verb: string): Action {
  if (verb === 'RESUME' && tokens.take('NEXT')) return { kind: 'jump', verb: 'RESUME NEXT', label: null };
  if (verb === 'RUN' && !tokens.isAtEnd && tokens.peek().kind !== 'number') {
    return { kind: 'builtin', steps: [{ name: 'RUN file', args: [parseExpression(tokens)] }] };
  }
  return { kind: 'jump', verb, label: tokens.isAtEnd && !verb.startsWith('GO') ? null : tokens.label() };
}

export function parseFor(tokens: Tokens): Action {
  const { text: name, written } = tokens.identifier();
  tokens.expect('=');
  const first = parseExpression(tokens);
  tokens.expect('TO');
  const last = parseExpression(tokens);
  const step = tokens.take('STEP') ? parseExpression(tokens) : null;
  return { kind: 'for', counter: { kind: 'name', name, written, args: null, fields: '' }, first, last, step };
}

export function parseNext(tokens: Tokens): Action {
  return { kind: 'next', counters: tokens.isAtEnd ? [] : tokens.list(() => parseName(tokens)) };
}

export function parseOn(tokens: Tokens): Action {
  const event = tokens.take('ERROR', 'KEY', 'TIMER', 'PLAY', 'PEN', 'STRIG', 'COM');
  if (!event) {
    const index = parseExpression(tokens);
    const verb = tokens.expect('GOTO', 'GOSUB');
    return { kind: 'on', index, verb, labels: tokens.list(() => tokens.label()) };
  }
  const which =
    event === 'ERROR' || event === 'PEN' ? null : tokens.inBrackets(() => parseExpression(tokens));
  tokens.expect(event === 'ERROR' ? 'GOTO' : 'GOSUB');
  return { kind: 'trap', event, which, label: tokens.label() };
}

export function parseEnd(tokens: Tokens): Action {
  if (tokens.isAtEnd) return builtin('END');
  return { kind: 'close', block: tokens.expect('IF', 'SELECT', 'SUB', 'FUNCTION', 'DEF') };
}

export function parseExit(tokens: Tokens): Action {
  return { kind: 'exit', block: tokens.expect('FOR', 'DO', 'SUB', 'FUNCTION', 'DEF') };
}
