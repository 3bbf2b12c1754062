// Which parser a statement's first word leads to.
import { reject } from '../errors.ts';
import * as builtins from './builtins.ts';
import * as control from './control.ts';
import * as declarations from './declarations.ts';
import { deeper, parseExpression, parseName } from './expressions.ts';
import * as files from './files.ts';
import * as items from './items.ts';
import { KEYWORDS } from './keywords.ts';
import type { Tokens } from './tokens.ts';
import type { Action, Statement } from './tree.ts';

function branch(tokens: Tokens): Statement[] {
  const { kind, column } = tokens.peek();
  const jump =
    kind === 'number' ? [{ line: tokens.line, column, action: control.parseJump(tokens, 'GOTO') }] : [];
  return [...jump, ...parseStatements(tokens, true)];
}

function parseIf(tokens: Tokens): Action {
  const test = parseExpression(tokens);
  const hasThen = !tokens.sees('GOTO');
  if (hasThen) tokens.expect('THEN');
  if (tokens.peek().kind === 'end') return { kind: 'if', test };
  deeper(tokens, 4);
  const isJump = !hasThen || tokens.peek().kind === 'number';
  const yes = branch(tokens);
  if (isJump) yes[0] = { ...yes[0], isJoined: true };
  return { kind: 'lineIf', test, yes, no: tokens.take('ELSE') ? branch(tokens) : [] };
}

function parseLet(tokens: Tokens): Action {
  const target = parseName(tokens);
  tokens.expect('=');
  return { kind: 'let', target, value: parseExpression(tokens) };
}

function parseCall(tokens: Tokens): Action {
  const { text: name } = tokens.identifier();
  const args = tokens.sees('(') ? tokens.inBrackets(() => tokens.list(() => parseExpression(tokens))) : [];
  return { kind: 'call', name, args, isExplicit: true };
}

type Parse = (tokens: Tokens, word: string) => Action | null;

/** A keyword that is not here is followed by a list of values. */
const PARSERS_BY_WORDS: Readonly<Record<string, Parse>> = {
  REM: () => null,
  LET: parseLet,
  CALL: parseCall,

  IF: parseIf,
  ELSEIF: control.parseElseIf,
  ELSE: () => ({ kind: 'else' }),
  ENDIF: () => ({ kind: 'close', block: 'IF' }),
  SELECT: control.parseSelect,
  CASE: control.parseCase,
  FOR: control.parseFor,
  NEXT: control.parseNext,
  WHILE: (tokens) => ({ kind: 'while', test: parseExpression(tokens) }),
  WEND: () => ({ kind: 'wend' }),
  'DO LOOP': control.parseLoop,
  END: control.parseEnd,
  EXIT: control.parseExit,
  ON: control.parseOn,
  'GOTO GOSUB RETURN RESUME RESTORE RUN': control.parseJump,

  'DIM REDIM STATIC SHARED COMMON': declarations.parseDeclare,
  'SUB FUNCTION': declarations.parseProcedure,
  'DEFINT DEFLNG DEFSNG DEFDBL DEFSTR': declarations.parseDefType,
  DEF: (tokens) =>
    tokens.take('SEG') ? builtins.parseSegment(tokens) : declarations.parseHeading(tokens, 'DEF'),
  DECLARE: declarations.parseAnnouncement,
  CONST: declarations.parseConstants,
  OPTION: declarations.parseOption,
  '$DYNAMIC $STATIC': (_, word) => ({ kind: 'storage', isDynamic: word === '$DYNAMIC' }),

  PRINT: items.parsePrint,
  WRITE: items.parseWrite,
  INPUT: items.parseInput,
  LINE: items.parseLine,
  READ: items.parseRead,

  OPEN: files.parseOpen,
  CLOSE: files.parseClose,
  FIELD: files.parseField,
  NAME: files.parseRename,
  'GET PUT SEEK': files.parseOnFile,
  'LOCK UNLOCK': files.parseLock,

  VIEW: builtins.parseView,
  PALETTE: builtins.parsePalette,
  WIDTH: builtins.parseWidth,
  RANDOMIZE: (tokens) => builtins.parseBuiltin(tokens, tokens.isAtEnd ? 'RANDOMIZE by asking' : 'RANDOMIZE'),
  ERASE: builtins.parseErase,
  MID$: builtins.parseMid,
  'LSET RSET': builtins.parseJustify,
  'DATE$ TIME$': builtins.parseSetter,
  'KEY TIMER PLAY STRIG PEN COM': builtins.parseEvent,
  'PSET PRESET CIRCLE PAINT DRAW WINDOW': builtins.skipGraphics,
  'SHELL CHAIN LPRINT IOCTL CALLS TRON $INCLUDE': builtins.skipStatement,
};

const PARSERS = new Map(
  Object.entries(PARSERS_BY_WORDS).flatMap(([words, parse]) =>
    words.split(' ').map((word): [string, Parse] => [word, parse]),
  ),
);

/** `a (1), 2` calls a SUB, and `a(1) = 2` assigns: the sign after the closing bracket tells. */
function isAssignment(tokens: Tokens): boolean {
  if (tokens.sees('FN')) return true;
  if (!tokens.sees('(', 1)) return tokens.sees('=', 1);
  let ahead = 2;
  for (let open = 1; open > 0 && tokens.peek(ahead).kind !== 'end'; ahead++) {
    if (tokens.sees('(', ahead)) open += 1;
    if (tokens.sees(')', ahead)) open -= 1;
  }
  const { kind, text } = tokens.peek(ahead);
  return tokens.sees('=', ahead) || (kind === 'word' && text.startsWith('.'));
}

function parseAction(tokens: Tokens): Action | null {
  const { kind, text } = tokens.peek();
  if (kind === 'data') return { kind: 'data', text: tokens.next().text };
  if (kind !== 'word') tokens.expected('a statement');
  const parse = PARSERS.get(text);
  if (parse) return parse(tokens, tokens.next().text);
  if (KEYWORDS.has(text)) return builtins.parseBuiltin(tokens, tokens.next().text);
  if (isAssignment(tokens)) return parseLet(tokens);
  tokens.next();
  const args = tokens.isAtEnd ? [] : tokens.list(() => parseExpression(tokens));
  return { kind: 'call', name: text, args, isExplicit: false };
}

function mustBeFirst(action: Action): boolean {
  if (action.kind === 'close') return action.block === 'IF';
  if (action.kind === 'procedure') return action.form !== 'DEF';
  return action.kind === 'if' || action.kind === 'elseIf' || action.kind === 'else';
}

/** To the end of the line, or inside a one-line IF to its ELSE. */
export function parseStatements(tokens: Tokens, isInIf: boolean): Statement[] {
  const found: Statement[] = [];
  for (;;) {
    const isJoined = found.at(-1)?.action.kind === 'elseIf' && !tokens.sees(':');
    while (tokens.take(':'));
    const { kind, column } = tokens.peek();
    if (kind === 'end' || (isInIf && tokens.sees('ELSE'))) return found;
    const action = parseAction(tokens);
    if (!action) continue;
    if (mustBeFirst(action) && (isInIf || found.length > 0)) reject('Must be first statement on the line');
    found.push({ line: tokens.line, column, action, isJoined });
    // A statement may follow these two without a colon.
    if (action.kind !== 'else' && action.kind !== 'elseIf') tokens.expectEnd();
  }
}
