// The statements of files that have words or signs of their own.
import { builtin, literal, parseValues, skipGraphics, step } from './builtins.ts';
import { parseExpression, parseName } from './expressions.ts';
import type { Tokens } from './tokens.ts';
import type { Action, Expression } from './tree.ts';

function fileNumber(tokens: Tokens): Expression {
  tokens.take('#');
  return parseExpression(tokens);
}

/** READ, WRITE or both, in one string. */
function rights(tokens: Tokens): string {
  return tokens.take('READ') ? `READ${tokens.take('WRITE') ?? ''}` : tokens.expect('READ', 'WRITE');
}

export function parseOpen(tokens: Tokens): Action {
  const first = parseExpression(tokens);
  if (tokens.take(',')) {
    tokens.take('#');
    return builtin('OPEN by letter', first, ...parseValues(tokens));
  }
  const mode = tokens.take('FOR') ? tokens.expect('INPUT', 'OUTPUT', 'APPEND', 'RANDOM', 'BINARY') : 'RANDOM';
  const access = tokens.take('ACCESS') ? rights(tokens) : '';
  // There is no other program to share a file with.
  if (tokens.take('SHARED', 'LOCK') === 'LOCK') rights(tokens);
  tokens.expect('AS');
  const number = fileNumber(tokens);
  const length = tokens.take('LEN') && tokens.expect('=') ? parseExpression(tokens) : null;
  return builtin('OPEN', first, literal(mode), literal(access), number, length);
}

export function parseClose(tokens: Tokens): Action {
  if (tokens.isAtEnd) return builtin('RESET');
  return { kind: 'builtin', steps: tokens.list(() => step('CLOSE', fileNumber(tokens))) };
}

/** GET, PUT and SEEK. */
export function parseOnFile(tokens: Tokens, name: string): Action {
  if (name !== 'SEEK' && (tokens.sees('(') || tokens.sees('STEP'))) return skipGraphics(tokens, name);
  tokens.take('#');
  return { kind: 'builtin', steps: [{ name, args: parseValues(tokens) }] };
}

export function parseLock(tokens: Tokens): Action {
  const number = fileNumber(tokens);
  if (!tokens.take(',')) return builtin('LOCK', number);
  const first = tokens.sees('TO') ? null : parseExpression(tokens);
  return builtin('LOCK', number, first, tokens.take('TO') ? parseExpression(tokens) : null);
}

export function parseField(tokens: Tokens): Action {
  const first = step('FIELD', fileNumber(tokens));
  tokens.expect(',');
  const items = tokens.list(() => {
    const width = parseExpression(tokens);
    tokens.expect('AS');
    return step('FIELD item', width, parseName(tokens));
  });
  return { kind: 'builtin', steps: [first, ...items] };
}

export function parseRename(tokens: Tokens): Action {
  const from = parseExpression(tokens);
  tokens.expect('AS');
  return builtin('NAME', from, parseExpression(tokens));
}
