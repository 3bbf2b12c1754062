import { fail, reject } from '../errors.ts';
import { isKeyword, KEYWORDS } from './keywords.ts';
import type { Tokens } from './tokens.ts';
import type { Expression, Name, NumberType } from './tree.ts';

const LEVELS = [
  ['IMP'],
  ['EQV'],
  ['XOR'],
  ['OR'],
  ['AND'],
  [],
  ['=', '<>', '<', '>', '<=', '>='],
  ['+', '-'],
  ['MOD'],
  ['\\'],
  ['*', '/'],
  [],
  ['^'],
];
const NOT_LEVEL = 5;
const MINUS_LEVEL = 11;
const BINDING = new Map(
  LEVELS.flatMap((operators, level) => operators.map((operator): [string, number] => [operator, level])),
);

/** The stages after this one recurse as deep. */
const DEEPEST = 400;

export const SIGN_TYPES: Readonly<Record<string, NumberType | 'string'>> = {
  '%': 'integer',
  '&': 'long',
  '!': 'single',
  '#': 'double',
  $: 'string',
};

export function deeper(tokens: Tokens, levels = 1): void {
  tokens.depth += levels;
  if (tokens.depth > DEEPEST) reject('Expression too complex');
}

function basedNumber(text: string): Expression {
  const value = Number.parseInt(text.replace(/^&[HO]?/, ''), text[1] === 'H' ? 16 : 8);
  if (value > (text.endsWith('%') ? 0xffff : 0xffffffff)) fail('Overflow');
  const isLong = value > 0xffff || text.endsWith('&');
  return {
    kind: 'number',
    value: isLong ? value | 0 : (value << 16) >> 16,
    type: isLong ? 'long' : 'integer',
  };
}

const LIMITS = { integer: 2 ** 15, long: 2 ** 31, single: 3.4028236e38, double: Number.POSITIVE_INFINITY };

/** With no sign of its type, a number takes the smallest that holds its digits. */
function literalType(text: string, value: number): NumberType {
  const signed = SIGN_TYPES[text.slice(-1)];
  if (signed && signed !== 'string') return signed;
  if (/^\d+$/.test(text)) {
    if (value < LIMITS.integer) return 'integer';
    return value < LIMITS.long ? 'long' : 'double';
  }
  const digits = text.replace(/^0+|[ED].*|\D/g, '').length;
  return text.includes('D') || digits > 7 ? 'double' : 'single';
}

function numberLiteral(text: string): Expression {
  if (text.startsWith('&')) return basedNumber(text);
  const value = Number.parseFloat(`0${text.replace('D', 'E')}`);
  const type = literalType(text, value);
  const isWhole = type === 'integer' || type === 'long';
  if (isWhole && (text.includes('.') || value >= LIMITS[type])) reject('Illegal number');
  if (value >= LIMITS[type]) fail('Overflow');
  return { kind: 'number', value: type === 'single' ? Math.fround(value) : value, type };
}

/** A bracket after one of these starts something else. */
const TAKE_NOTHING = new Set(
  'CSRLIN DATE$ TIME$ TIMER INKEY$ ERR ERL FREEFILE COMMAND$ ERDEV ERDEV$'.split(' '),
);

function argumentsOf(tokens: Tokens, name: string): Expression[] {
  if (tokens.sees(')') && !KEYWORDS.has(name)) return [];
  return tokens.list(() => {
    if (name === 'INPUT$' || name === 'IOCTL$') tokens.take('#');
    return parseExpression(tokens);
  });
}

export function parseName(tokens: Tokens): Name {
  const first = tokens.peek();
  const isName = first.kind === 'word' && (KEYWORDS.has(first.text) || !isKeyword(first.text));
  const { text: name, written } = isName ? tokens.next() : tokens.expected('a variable');
  if (name === 'FN') {
    deeper(tokens);
    const rest = parseName(tokens);
    return { ...rest, name: name + rest.name, written: written + rest.written };
  }
  if (!tokens.sees('(') || TAKE_NOTHING.has(name))
    return { kind: 'name', name, written, args: null, fields: '' };
  const args = tokens.inBrackets(() => argumentsOf(tokens, name));
  const { kind, text } = tokens.peek();
  const fields = kind === 'word' && text.startsWith('.') ? tokens.next().text : '';
  return { kind: 'name', name, written, args, fields };
}

const NOT_OPERANDS = new Set([
  'THEN',
  'ELSE',
  'TO',
  'STEP',
  'GOTO',
  'GOSUB',
  'AS',
  'USING',
  'REM',
  'PRINT',
  ...BINDING.keys(),
]);

function operand(tokens: Tokens): Expression {
  const { kind, text } = tokens.peek();
  if (kind === 'number') return numberLiteral(tokens.next().text);
  if (kind === 'string') return { kind: 'string', value: tokens.next().text };
  if (tokens.take('-')) return { kind: 'negate', inner: parseExpression(tokens, MINUS_LEVEL) };
  if (tokens.take('+')) return parseExpression(tokens, MINUS_LEVEL);
  if (tokens.take('NOT')) return { kind: 'not', inner: parseExpression(tokens, NOT_LEVEL) };
  if (tokens.sees('(')) return { kind: 'group', inner: tokens.inBrackets(() => parseExpression(tokens)) };
  return kind === 'word' && !NOT_OPERANDS.has(text) ? parseName(tokens) : tokens.expected('an expression');
}

export function parseExpression(tokens: Tokens, weakest = 0): Expression {
  const { depth } = tokens;
  deeper(tokens, 2);
  let left = operand(tokens);
  for (;;) {
    const { kind, text } = tokens.peek();
    const level = kind === 'sign' || kind === 'word' ? (BINDING.get(text) ?? -1) : -1;
    if (level < weakest) break;
    tokens.next();
    deeper(tokens);
    left = { kind: 'binary', operator: text, left, right: parseExpression(tokens, level + 1) };
  }
  tokens.depth = depth;
  return left;
}
