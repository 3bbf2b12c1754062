import { atLine, reject } from '../errors.ts';
import type { Source } from '../source.ts';
import {
  parseBuiltin,
  parseEvent,
  parseInput,
  parseOpen,
  parsePrint,
  parseSetter,
  skipStatement,
} from './builtins.ts';
import {
  parseConstants,
  parseDeclaration,
  parseDeclare,
  parseDefType,
  parseHeading,
} from './declarations.ts';
import { deeper, parseExpression, parseName } from './expressions.ts';
import { KEYWORDS } from './keywords.ts';
import { scanLine } from './scanner.ts';
import { Tokens } from './tokens.ts';
import type { Action, CaseTest, Condition, Declaration, Statement } from './tree.ts';

type Parse = (tokens: Tokens, word: string) => Action | null;

function each(words: string, parse: Parse): [string, Parse][] {
  return words.split(' ').map((word) => [word, parse]);
}

function condition(tokens: Tokens): Condition | null {
  const word = tokens.take('WHILE', 'UNTIL');
  return word ? { isUntil: word === 'UNTIL', test: parseExpression(tokens) } : null;
}

function caseTest(tokens: Tokens): CaseTest {
  tokens.take('IS');
  const operator = tokens.take('=', '<>', '<', '>', '<=', '>=');
  const value = parseExpression(tokens);
  return !operator && tokens.take('TO')
    ? { operator: 'TO', value, last: parseExpression(tokens) }
    : { operator: operator ?? '=', value };
}

function jump(tokens: Tokens, verb: string): Action {
  if (verb === 'RESUME' && tokens.take('NEXT')) return { kind: 'jump', verb: 'RESUME NEXT', label: null };
  if (verb === 'RUN' && !tokens.isAtEnd && tokens.peek().kind !== 'number') {
    return skipStatement(tokens, 'RUN of another file');
  }
  return { kind: 'jump', verb, label: tokens.isAtEnd && !verb.startsWith('GO') ? null : tokens.label() };
}

function branch(tokens: Tokens): Statement[] {
  const { kind, column } = tokens.peek();
  const first = kind === 'number' ? [{ line: tokens.line, column, action: jump(tokens, 'GOTO') }] : [];
  return [...first, ...statements(tokens, true)];
}

function parseIf(tokens: Tokens): Action {
  const test = parseExpression(tokens);
  if (!tokens.sees('GOTO')) tokens.expect('THEN');
  if (tokens.peek().kind === 'end') return { kind: 'if', test };
  deeper(tokens, 4);
  const yes = branch(tokens);
  return { kind: 'lineIf', test, yes, no: tokens.take('ELSE') ? branch(tokens) : [] };
}

function parseFor(tokens: Tokens): Action {
  const counter = parseName(tokens);
  tokens.expect('=');
  const first = parseExpression(tokens);
  tokens.expect('TO');
  const last = parseExpression(tokens);
  return { kind: 'for', counter, first, last, step: tokens.take('STEP') ? parseExpression(tokens) : null };
}

function parseOn(tokens: Tokens): Action {
  const event = tokens.take('ERROR', 'KEY', 'TIMER', 'PLAY', 'PEN', 'STRIG', 'COM');
  const index = event === 'ERROR' || event === 'PEN' ? null : parseExpression(tokens);
  const verb = tokens.expect('GOTO', 'GOSUB');
  if (event || !index) return { kind: 'trap', event: event ?? '', which: index, label: tokens.label() };
  return { kind: 'on', index, verb, labels: tokens.list(() => tokens.label()) };
}

function parseLet(tokens: Tokens): Action {
  const target = parseName(tokens);
  tokens.expect('=');
  return { kind: 'let', target, value: parseExpression(tokens) };
}

function parseCall(tokens: Tokens): Action {
  const { name, args } = parseName(tokens);
  return { kind: 'call', name, args: args ?? [] };
}

function parseDef(tokens: Tokens): Action {
  if (!tokens.take('SEG')) return parseHeading(tokens, 'DEF');
  tokens.take('=');
  return parseBuiltin(tokens, 'DEF SEG');
}

function parseSelect(tokens: Tokens): Action {
  tokens.expect('CASE');
  return { kind: 'select', test: parseExpression(tokens) };
}

function parseElseIf(tokens: Tokens): Action {
  const test = parseExpression(tokens);
  tokens.expect('THEN');
  return { kind: 'elseIf', test };
}

function parseOption(tokens: Tokens): Action {
  tokens.expect('BASE');
  return /^[01]$/.test(tokens.peek().text)
    ? { kind: 'option', name: `BASE ${tokens.next().text}` }
    : tokens.expected('0 or 1');
}

/** A DECLARE says nothing that the procedure's own heading does not. */
function skipDeclare(tokens: Tokens): null {
  tokens.expect('SUB', 'FUNCTION');
  skipStatement(tokens, '');
  return null;
}

const DEFAULT_SIGNS: Readonly<Record<string, string>> = {
  DEFINT: '%',
  DEFLNG: '&',
  DEFSNG: '!',
  DEFDBL: '#',
  DEFSTR: '$',
};

const BLOCKS = ['IF', 'SELECT', 'SUB', 'FUNCTION', 'DEF', 'TYPE'];

const PARSERS = new Map<string, Parse>([
  ...Object.entries({
    IF: parseIf,
    ELSEIF: parseElseIf,
    FOR: parseFor,
    ON: parseOn,
    LET: parseLet,
    DEF: parseDef,
    SELECT: parseSelect,
  }),
  ...Object.entries({
    CALL: parseCall,
    CONST: parseConstants,
    OPTION: parseOption,
    DECLARE: skipDeclare,
    PRINT: parsePrint,
    OPEN: parseOpen,
  }),
  ...each('REM', () => null),
  ...each('ELSE', () => ({ kind: 'else' })),
  ...each('WEND', () => ({ kind: 'wend' })),
  ...each('ENDIF', () => ({ kind: 'close', block: 'IF' })),
  ...each('END', (tokens) =>
    tokens.isAtEnd ? parseBuiltin(tokens, 'END') : { kind: 'close', block: tokens.expect(...BLOCKS) },
  ),
  ...each('EXIT', (tokens) => ({
    kind: 'exit',
    block: tokens.expect('FOR', 'DO', 'SUB', 'FUNCTION', 'DEF'),
  })),
  ...each('WHILE', (tokens) => ({ kind: 'while', test: parseExpression(tokens) })),
  ...each('DO LOOP', (tokens, word) => ({
    kind: word === 'DO' ? 'do' : 'loop',
    condition: condition(tokens),
  })),
  ...each('NEXT', (tokens) => ({
    kind: 'next',
    counters: tokens.isAtEnd ? [] : tokens.list(() => parseName(tokens)),
  })),
  ...each('CASE', (tokens) => ({
    kind: 'case',
    tests: tokens.take('ELSE') ? null : tokens.list(() => caseTest(tokens)),
  })),
  ...each('GOTO GOSUB RETURN RESUME RESTORE RUN', jump),
  ...each('DIM REDIM STATIC SHARED COMMON', parseDeclare),
  ...each('SUB FUNCTION', (tokens, word) => parseHeading(tokens, word === 'SUB' ? 'SUB' : 'FUNCTION')),
  ...each('DEFINT DEFLNG DEFSNG DEFDBL DEFSTR', (tokens, word) => parseDefType(tokens, DEFAULT_SIGNS[word])),

  ...each('$DYNAMIC $STATIC', (_, name) => ({ kind: 'option', name })),
  ...each('INPUT', parseInput),
  ...each('LINE', (tokens) =>
    tokens.take('INPUT')
      ? parseInput(tokens, 'LINE INPUT')
      : skipStatement(tokens, 'The graphics statement LINE'),
  ),
  ...each('VIEW', (tokens) =>
    tokens.take('PRINT')
      ? parseBuiltin(tokens, 'VIEW PRINT')
      : skipStatement(tokens, 'The graphics statement VIEW'),
  ),
  ...each('PALETTE', (tokens) => parseBuiltin(tokens, tokens.take('USING') ? 'PALETTE USING' : 'PALETTE')),
  ...each('WIDTH', (tokens) =>
    tokens.sees('LPRINT') ? skipStatement(tokens, 'The printer') : parseBuiltin(tokens, 'WIDTH'),
  ),
  ...each('GET PUT', (tokens, word) =>
    tokens.sees('(') || tokens.sees('STEP')
      ? skipStatement(tokens, `The graphics statement ${word}`)
      : parseBuiltin(tokens, word),
  ),
  ...each('LSET RSET MID$ DATE$ TIME$', parseSetter),
  ...each('KEY TIMER PLAY STRIG PEN COM', parseEvent),
  ...each('PSET PRESET CIRCLE PAINT DRAW WINDOW', (tokens, word) =>
    skipStatement(tokens, `The graphics statement ${word}`),
  ),
  ...each('SHELL CHAIN LPRINT IOCTL CALLS TRON $INCLUDE', skipStatement),
]);

/** `a (1), 2` calls a SUB, and `a(1) = 2` assigns: the sign after the closing bracket tells. */
function isAssignment(tokens: Tokens): boolean {
  let ahead = 1;
  for (
    let open = 0;
    tokens.peek(ahead).kind !== 'end' && (open > 0 || (ahead === 1 && tokens.sees('(', 1)));
    ahead++
  ) {
    open += Number(tokens.sees('(', ahead)) - Number(tokens.sees(')', ahead));
  }
  const { kind, text } = tokens.peek(ahead);
  return tokens.sees('=', ahead) || (ahead > 1 && kind === 'word' && text.startsWith('.'));
}

function parseAction(tokens: Tokens): Action | null {
  const { kind, text } = tokens.peek();
  if (kind === 'data') return { kind: 'data', text: tokens.next().text };
  if (kind !== 'word') tokens.expected('a statement');
  const parse = PARSERS.get(text);
  if (parse) return parse(tokens, tokens.next().text);
  if (KEYWORDS.has(text)) return parseBuiltin(tokens, tokens.next().text);
  if (isAssignment(tokens)) return parseLet(tokens);
  tokens.next();
  return { kind: 'call', name: text, args: tokens.isAtEnd ? [] : tokens.list(() => parseExpression(tokens)) };
}

function statements(tokens: Tokens, isInIf: boolean): Statement[] {
  const found: Statement[] = [];
  for (;;) {
    while (tokens.take(':'));
    const { kind, column } = tokens.peek();
    if (kind === 'end' || (isInIf && tokens.sees('ELSE'))) return found;
    const action = parseAction(tokens);
    if (action) found.push({ line: tokens.line, column, action });
    // A statement may follow these two without a colon.
    if (!tokens.isAtEnd && action?.kind !== 'else' && action?.kind !== 'elseIf') {
      tokens.expected('the end of the statement');
    }
  }
}

function labelsOf(tokens: Tokens): Statement[] {
  const labels: Statement[] = [];
  const add = (): number =>
    labels.push({
      line: tokens.line,
      column: tokens.peek().column,
      action: { kind: 'label', label: tokens.label() },
    });
  if (tokens.peek().kind === 'number') add();
  const { kind, text } = tokens.peek();
  if (kind === 'word' && tokens.sees(':', 1) && !KEYWORDS.has(text) && /[A-Z\d.]$/.test(text)) add();
  return labels;
}

/** Returns whether the line ends the TYPE. A field may have a keyword's name. */
function parseFields(tokens: Tokens, fields: Declaration[]): boolean {
  for (;;) {
    while (tokens.take(':', 'REM'));
    if (tokens.isAtEnd) return false;
    if (tokens.take('END')) return Boolean(tokens.expect('TYPE'));
    fields.push(
      parseDeclaration(tokens, tokens.peek().kind === 'word' ? tokens.next() : tokens.identifier()),
    );
  }
}

const CONTINUED = /^(?:[^"']|"[^"]*")*_$/;

/** Throws a Fault with the line of the first error. */
export function parse({ text, codePage }: Source): Statement[] {
  const program: Statement[] = [];
  let openType: Statement | null = null;
  let number = 0;
  return atLine(
    () => number,
    () => {
      const lines = text.split('\n');
      for (let index = 0; index < lines.length; index++) {
        number = index + 1;
        let line = lines[index];
        // QBasic joins the next line to one that ends in an underscore.
        while (
          line.length < 4096 &&
          index + 1 < lines.length &&
          line.trimEnd().endsWith('_') &&
          CONTINUED.test(line.trimEnd())
        ) {
          line = line.trimEnd().slice(0, -1) + lines[++index];
        }
        const tokens = new Tokens(number, scanLine(line, codePage));
        if (!openType) program.push(...labelsOf(tokens));
        if (tokens.sees('TYPE') && !openType) {
          openType = {
            line: number,
            column: tokens.next().column,
            action: { kind: 'type', name: tokens.identifier().text, fields: [] },
          };
        }
        if (openType?.action.kind === 'type' && parseFields(tokens, openType.action.fields)) {
          program.push(openType);
          openType = null;
        }
        if (!openType) for (const statement of statements(tokens, false)) program.push(statement);
      }
      number = openType?.line ?? number;
      return openType ? reject('TYPE without END TYPE') : program;
    },
  );
}
