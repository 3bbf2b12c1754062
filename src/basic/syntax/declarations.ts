import { parseExpression } from './expressions.ts';
import type { Tokens } from './tokens.ts';
import type { Action, Declaration, Expression, Heading } from './tree.ts';

function bound(tokens: Tokens): { lower: Expression | null; upper: Expression } {
  const first = parseExpression(tokens);
  return tokens.take('TO') ? { lower: first, upper: parseExpression(tokens) } : { lower: null, upper: first };
}

export function parseDeclaration(tokens: Tokens, { text: name, written } = tokens.identifier()): Declaration {
  let bounds: Declaration['bounds'] = null;
  if (tokens.take('(')) {
    bounds = tokens.sees(')') ? [] : tokens.list(() => bound(tokens));
    tokens.expect(')');
  }
  if (!tokens.take('AS')) return { name, written, bounds, as: null };
  const type = tokens.peek().kind === 'word' ? tokens.next().text : tokens.expected('a type');
  return {
    name,
    written,
    bounds,
    as: { name: type, length: tokens.take('*') ? parseExpression(tokens) : null },
  };
}

/** DIM, REDIM, STATIC, SHARED and COMMON. */
export function parseDeclare(tokens: Tokens, verb: string): Action {
  const isShared = tokens.take('SHARED') !== null;
  if (verb === 'COMMON' && tokens.take('/')) {
    tokens.identifier();
    tokens.expect('/');
  }
  return { kind: 'declare', verb, isShared, names: tokens.list(() => parseDeclaration(tokens)) };
}

export function parseHeading(tokens: Tokens, form: Heading['form']): Heading {
  const prefix = form === 'DEF' ? (tokens.take('FN') ?? '') : '';
  const { text, written } = tokens.identifier();
  let parameters: Declaration[] = [];
  if (tokens.take('(')) {
    if (!tokens.sees(')')) parameters = tokens.list(() => parseDeclaration(tokens));
    tokens.expect(')');
  }
  const isStatic = tokens.take('STATIC') !== null;
  const value = form === 'DEF' && tokens.take('=') ? parseExpression(tokens) : null;
  return {
    kind: 'procedure',
    form,
    name: prefix + text,
    written: prefix + written,
    parameters,
    isStatic,
    value,
  };
}

export function parseConstants(tokens: Tokens): Action {
  const constants = tokens.list(() => {
    const name = tokens.identifier().text;
    tokens.expect('=');
    return { name, value: parseExpression(tokens) };
  });
  return { kind: 'const', constants };
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function parseDefType(tokens: Tokens, sign: string): Action {
  const letter = (): number => ALPHABET.indexOf(tokens.identifier().text[0]);
  const ranges = tokens.list(() => {
    const first = letter();
    const last = tokens.take('-') ? letter() : first;
    return ALPHABET.slice(Math.min(first, last), Math.max(first, last) + 1);
  });
  return { kind: 'defType', sign, letters: ranges.join('') };
}
