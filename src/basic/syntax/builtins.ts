// The statements of the library: most are a list of values, and a few have words of their own.
import { parseExpression, parseName } from './expressions.ts';
import type { Tokens } from './tokens.ts';
import type { Action, Builtin, Expression, Print } from './tree.ts';

export function skipStatement(tokens: Tokens, name: string): Action {
  while (!tokens.isAtEnd) tokens.next();
  return { kind: 'unsupported', name };
}

/** Values between commas, any of which may be left out. TO, AS and = count as commas. */
export function parseBuiltin(
  tokens: Tokens,
  name: string,
  args: (Expression | null)[] = [],
  words: string[] = [],
): Builtin {
  for (let more = !tokens.isAtEnd; more; more = tokens.take(',', 'TO', 'AS') !== null) {
    if (tokens.take('#')) words.push('#');
    args.push(tokens.isAtEnd || tokens.sees(',') ? null : parseExpression(tokens));
  }
  return { kind: 'builtin', name, args, words };
}

/** LSET, RSET, MID$, DATE$ and TIME$, which look like assignments. */
export function parseSetter(tokens: Tokens, name: string): Builtin {
  const args: Expression[] = name.endsWith('SET') ? [parseName(tokens)] : [];
  if (name === 'MID$') {
    tokens.expect('(');
    args.push(...tokens.list(() => parseExpression(tokens)));
    tokens.expect(')');
  }
  tokens.expect('=');
  return { kind: 'builtin', name, args: [parseExpression(tokens), ...args], words: [] };
}

function fileNumber(tokens: Tokens): Expression | null {
  if (!tokens.take('#')) return null;
  const file = parseExpression(tokens);
  if (!tokens.isAtEnd) tokens.expect(',', ';');
  return file;
}

export function parsePrint(tokens: Tokens): Print {
  const file = fileNumber(tokens);
  const items: Print['items'][number][] = [];
  while (!tokens.isAtEnd) {
    const sign = tokens.take(',', ';', 'USING');
    items.push(sign === ',' || sign === ';' || sign === 'USING' ? sign : parseExpression(tokens));
  }
  return { kind: 'print', file, items };
}

/** The arguments are the file or the prompt, and then the variables. */
export function parseInput(tokens: Tokens, name: string): Builtin {
  const file = fileNumber(tokens);
  if (file) return parseBuiltin(tokens, `${name} #`, [file]);
  const words = tokens.take(';') ? ['same line'] : [];
  const hasPrompt = tokens.peek().kind === 'string';
  const prompt = hasPrompt ? tokens.next().text : '';
  const asks = (!hasPrompt || tokens.expect(';', ',') === ';') && name === 'INPUT';
  return parseBuiltin(tokens, name, [{ kind: 'string', value: asks ? `${prompt}? ` : prompt }], words);
}

/** Both forms become the old one: mode, number, name, length. */
export function parseOpen(tokens: Tokens): Builtin {
  const first = parseExpression(tokens);
  if (tokens.take(',')) return parseBuiltin(tokens, 'OPEN', [first]);
  const mode = tokens.take('FOR') ? tokens.expect('INPUT', 'OUTPUT', 'APPEND', 'RANDOM', 'BINARY') : 'RANDOM';
  // There is no other program to share a file with.
  while (tokens.take('ACCESS', 'READ', 'WRITE', 'SHARED', 'LOCK'));
  tokens.expect('AS');
  tokens.take('#');
  const args: Expression[] = [{ kind: 'string', value: mode }, parseExpression(tokens), first];
  if (tokens.take('LEN') && tokens.expect('=')) args.push(parseExpression(tokens));
  return { kind: 'builtin', name: 'OPEN', args, words: [] };
}

/** KEY, TIMER and their kin, which turn an event on or off, or else take a list. */
export function parseEvent(tokens: Tokens, name: string): Action {
  const isSwitch = (ahead: number): boolean =>
    ['ON', 'OFF', 'STOP', 'LIST'].some((word) => tokens.sees(word, ahead));
  const args: Expression[] = [];
  if (name !== 'PLAY' && tokens.take('(')) {
    args.push(parseExpression(tokens));
    tokens.expect(')');
    if (name === 'KEY' && tokens.take(',')) return parseBuiltin(tokens, name, args);
  }
  if (!isSwitch(0)) return parseBuiltin(tokens, name, args);
  return {
    kind: 'builtin',
    name: `${name}${args.length > 0 ? '()' : ''} switch`,
    args,
    words: [tokens.next().text],
  };
}
