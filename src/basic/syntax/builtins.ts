// The statements of the library. Most are a list of values. The rest are written as steps that are.
import { parseExpression, parseName } from './expressions.ts';
import type { Tokens } from './tokens.ts';
import type { Action, Expression, Step } from './tree.ts';

export function step(name: string, ...args: (Expression | null)[]): Step {
  return { name, args };
}

export function builtin(name: string, ...args: (Expression | null)[]): Action {
  return { kind: 'builtin', steps: [{ name, args }] };
}

/** A keyword or a prompt, as an argument. */
export function literal(value: string): Expression {
  return { kind: 'string', value };
}

export function skipStatement(tokens: Tokens, name: string): Action {
  while (!tokens.isAtEnd) tokens.next();
  return { kind: 'unsupported', name };
}

export function skipGraphics(tokens: Tokens, word: string): Action {
  return skipStatement(tokens, `The graphics statement ${word}`);
}

/** Values between commas. Any but the last may be left out. */
export function parseValues(tokens: Tokens): (Expression | null)[] {
  return tokens.isAtEnd ? [] : tokens.list(() => (tokens.sees(',') ? null : parseExpression(tokens)));
}

export function parseBuiltin(tokens: Tokens, name: string): Action {
  return { kind: 'builtin', steps: [{ name, args: parseValues(tokens) }] };
}

function assigned(tokens: Tokens): Expression {
  tokens.expect('=');
  return parseExpression(tokens);
}

/** DATE$ and TIME$. */
export function parseSetter(tokens: Tokens, name: string): Action {
  return builtin(name, assigned(tokens));
}

/** LSET and RSET. QBasic finds a variable after it has worked out its value. */
export function parseJustify(tokens: Tokens, name: string): Action {
  const target = parseName(tokens);
  return builtin(name, assigned(tokens), target);
}

export function parseMid(tokens: Tokens): Action {
  tokens.expect('(');
  const target = parseName(tokens);
  tokens.expect(',');
  const start = parseExpression(tokens);
  const length = tokens.take(',') ? parseExpression(tokens) : null;
  tokens.expect(')');
  const value = assigned(tokens);
  const isItself = value.kind === 'name' && value.name === target.name && !value.args && !target.args;
  return isItself
    ? builtin('MID$ of itself', start, length, target)
    : builtin('MID$', start, length, value, target);
}

export function parseSegment(tokens: Tokens): Action {
  return builtin('DEF SEG', tokens.isAtEnd ? null : assigned(tokens));
}

export function parseView(tokens: Tokens): Action {
  if (!tokens.take('PRINT')) return skipGraphics(tokens, 'VIEW');
  if (tokens.isAtEnd) return builtin('VIEW PRINT');
  const top = parseExpression(tokens);
  tokens.expect('TO');
  return builtin('VIEW PRINT', top, parseExpression(tokens));
}

export function parsePalette(tokens: Tokens): Action {
  if (tokens.isAtEnd) return builtin('PALETTE reset');
  if (!tokens.take('USING')) return parseBuiltin(tokens, 'PALETTE');
  const first = parseName(tokens);
  return builtin('PALETTE USING', { ...first, args: null }, first.args ? first : null);
}

export function parseWidth(tokens: Tokens): Action {
  if (tokens.sees('LPRINT')) return skipStatement(tokens, 'The printer');
  if (tokens.isAtEnd) tokens.expected('an expression');
  return parseBuiltin(tokens, tokens.take('#') ? 'WIDTH #' : 'WIDTH');
}

export function parseErase(tokens: Tokens): Action {
  return { kind: 'builtin', steps: tokens.list(() => step('ERASE', parseName(tokens))) };
}

const SWITCHES = ['ON', 'OFF', 'STOP'];

/** KEY, TIMER and their kin, which switch an event, or else take a list. */
export function parseEvent(tokens: Tokens, name: string): Action {
  const state = name === 'KEY' ? tokens.take('ON', 'OFF', 'LIST') : tokens.take(...SWITCHES);
  if (state) return builtin(`${name} switch`, literal(state));
  if (name === 'TIMER' || name === 'PEN') tokens.expect(...SWITCHES);
  if (name === 'PLAY' || (name === 'KEY' && !tokens.sees('('))) return parseBuiltin(tokens, name);
  const which = tokens.inBrackets(() => parseExpression(tokens));
  if (name === 'KEY' && tokens.take(',')) return builtin(name, which, parseExpression(tokens));
  return builtin(`${name}() switch`, literal(tokens.expect(...SWITCHES)), which);
}
