import { reject } from '../errors.ts';
import { parseExpression } from './expressions.ts';
import type { Tokens } from './tokens.ts';
import type { Action, Declaration, Expression, Heading } from './tree.ts';

function checkUnsigned(name: string): void {
  if (/[%&!#$]$/.test(name)) reject('Identifier cannot end with %, &, !, #, or $');
}

function bound(tokens: Tokens): { lower: Expression | null; upper: Expression } {
  const first = parseExpression(tokens);
  return tokens.take('TO') ? { lower: first, upper: parseExpression(tokens) } : { lower: null, upper: first };
}

/** `mayBeFixed`: STRING may have a length. */
function asClause(tokens: Tokens, name: string, mayBeFixed: boolean): Declaration['as'] {
  if (!tokens.take('AS')) return null;
  checkUnsigned(name);
  const type = tokens.peek().kind === 'word' ? tokens.next().text : tokens.expected('a type');
  const isFixed = mayBeFixed && type === 'STRING' && tokens.take('*');
  // The length is one number or one constant, so no operator binds.
  return { name: type, length: isFixed ? parseExpression(tokens, Number.POSITIVE_INFINITY) : null };
}

/** Where no room is made, the brackets are empty or hold the number of dimensions. */
function emptyBounds(tokens: Tokens, mayHaveRank: boolean): [] {
  if (mayHaveRank && tokens.peek().kind === 'number') tokens.next();
  return [];
}

function parseVariable(tokens: Tokens, verb: string): Declaration {
  const { text: name, written } = tokens.identifier();
  const inside = (): Declaration['bounds'] =>
    verb.endsWith('DIM') ? tokens.list(() => bound(tokens)) : emptyBounds(tokens, verb !== 'SHARED');
  const bounds = tokens.sees('(') || verb === 'REDIM' ? tokens.inBrackets(inside) : null;
  return { name, written, bounds, as: asClause(tokens, name, true) };
}

/** DIM, REDIM, STATIC, SHARED and COMMON. */
export function parseDeclare(tokens: Tokens, verb: string): Action {
  const isShared = verb !== 'STATIC' && verb !== 'SHARED' && tokens.take('SHARED') !== null;
  if (verb === 'COMMON' && tokens.take('/')) {
    tokens.identifier();
    tokens.expect('/');
  }
  return { kind: 'declare', verb, isShared, names: tokens.list(() => parseVariable(tokens, verb)) };
}

export function parseElement(tokens: Tokens): Declaration {
  const { text: name, written } = tokens.identifier();
  if (name.includes('.')) reject('Identifier cannot include period');
  const as = asClause(tokens, name, true) ?? tokens.expected('AS');
  if (as.name === 'STRING' && !as.length) tokens.expected('*');
  tokens.expectEnd();
  return { name, written, bounds: null, as };
}

function parseParameter(tokens: Tokens, form: Heading['form']): Declaration {
  const { text: name, written } = tokens.identifier();
  const isArray = form !== 'DEF' && tokens.sees('(');
  const bounds = isArray ? tokens.inBrackets(() => emptyBounds(tokens, true)) : null;
  return { name, written, bounds, as: asClause(tokens, name, false) };
}

export function parseHeading(tokens: Tokens, form: Heading['form']): Heading {
  const prefix = form === 'DEF' ? (tokens.take('FN') ?? '') : '';
  const isFn = (prefix || tokens.peek().text).startsWith('FN');
  if (form === 'DEF' && !isFn) tokens.expected('a name that starts with FN');
  if (form !== 'DEF' && isFn) reject("Cannot start with 'FN'");
  const { text, written } = prefix && tokens.peek().kind === 'word' ? tokens.next() : tokens.identifier();
  if (form === 'SUB') checkUnsigned(text);
  const inside = (): Declaration[] =>
    tokens.sees(')') ? [] : tokens.list(() => parseParameter(tokens, form));
  return {
    kind: 'procedure',
    form,
    name: prefix + text,
    written: prefix + written,
    parameters: tokens.sees('(') ? tokens.inBrackets(inside) : [],
    isStatic: form !== 'DEF' && tokens.take('STATIC') !== null,
    value: form === 'DEF' && tokens.take('=') ? parseExpression(tokens) : null,
  };
}

export function parseProcedure(tokens: Tokens, word: string): Heading {
  return parseHeading(tokens, word === 'SUB' ? 'SUB' : 'FUNCTION');
}

/** DECLARE. */
export function parseAnnouncement(tokens: Tokens): Action {
  return { kind: 'announce', heading: parseProcedure(tokens, tokens.expect('SUB', 'FUNCTION')) };
}

export function parseConstants(tokens: Tokens): Action {
  const constants = tokens.list(() => {
    const name = tokens.identifier().text;
    tokens.expect('=');
    return { name, value: parseExpression(tokens) };
  });
  return { kind: 'const', constants };
}

export function parseOption(tokens: Tokens): Action {
  tokens.expect('BASE');
  if (!/^[01]$/.test(tokens.peek().text)) tokens.expected('0 or 1');
  return { kind: 'base', base: Number(tokens.next().text) };
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DEFAULT_SIGNS: Readonly<Record<string, string>> = {
  DEFINT: '%',
  DEFLNG: '&',
  DEFSNG: '!',
  DEFDBL: '#',
  DEFSTR: '$',
};

export function parseDefType(tokens: Tokens, word: string): Action {
  const letter = (): number => ALPHABET.indexOf(tokens.identifier().text[0]);
  const ranges = tokens.list(() => {
    const first = letter();
    const last = tokens.take('-') ? letter() : first;
    return ALPHABET.slice(Math.min(first, last), Math.max(first, last) + 1);
  });
  return { kind: 'defType', sign: DEFAULT_SIGNS[word], letters: ranges.join('') };
}
