// PRINT, WRITE, INPUT and READ. Each item is a step, so what stands before an error is done.
import { literal, skipGraphics, step } from './builtins.ts';
import { parseExpression, parseName } from './expressions.ts';
import type { Tokens } from './tokens.ts';
import type { Action, Expression, Step } from './tree.ts';

function fileNumber(tokens: Tokens): Expression | null {
  if (!tokens.take('#')) return null;
  const file = parseExpression(tokens);
  tokens.expect(',');
  return file;
}

function firstSteps(tokens: Tokens): Step[] {
  const file = fileNumber(tokens);
  return file ? [step('PRINT #', file)] : [];
}

export function parsePrint(tokens: Tokens): Action {
  const steps = firstSteps(tokens);
  let hasFormat = false;
  let endsLine = true;
  while (!tokens.isAtEnd) {
    const word = tokens.take(',', ';', 'TAB', 'SPC');
    endsLine = word === null;
    if (word === 'TAB' || word === 'SPC') {
      const amount = tokens.inBrackets(() => parseExpression(tokens));
      steps.push(step(`PRINT ${word}`, amount));
    } else if (word) {
      if (word === ',' && !hasFormat) steps.push(step('PRINT zone'));
    } else if (!hasFormat && tokens.take('USING')) {
      hasFormat = true;
      steps.push(step('PRINT USING', parseExpression(tokens)));
      if (!tokens.sees(';')) tokens.expect(';');
    } else {
      steps.push(step('PRINT item', parseExpression(tokens)));
    }
  }
  steps.push(step(endsLine ? 'PRINT line' : 'PRINT end'));
  return { kind: 'builtin', steps };
}

export function parseWrite(tokens: Tokens): Action {
  const steps = firstSteps(tokens);
  for (let hasMore = !tokens.isAtEnd; hasMore; ) {
    const item = parseExpression(tokens);
    hasMore = tokens.take(',', ';') !== null;
    steps.push(step('WRITE item', item, literal(hasMore ? ',' : '')));
  }
  steps.push(step('PRINT line'));
  return { kind: 'builtin', steps };
}

/** The prompt, and ";" if the cursor stays in the line. */
function promptOf(tokens: Tokens, mark: string): Expression[] {
  const stay = literal(tokens.take(';') ?? '');
  if (tokens.peek().kind !== 'string') return [literal(mark), stay];
  const { text } = tokens.next();
  return [literal(tokens.expect(';', ',') === ';' ? text + mark : text), stay];
}

export function parseInput(tokens: Tokens): Action {
  const file = fileNumber(tokens);
  const prompt = file ? [] : promptOf(tokens, '? ');
  const variables = tokens.list(() => parseName(tokens));
  const first = file ? step('INPUT #', file) : { name: 'INPUT', args: [...prompt, ...variables] };
  const items = variables.map((variable) => step(file ? 'INPUT # item' : 'INPUT item', variable));
  return { kind: 'builtin', steps: [first, ...items] };
}

export function parseLine(tokens: Tokens): Action {
  if (!tokens.take('INPUT')) return skipGraphics(tokens, 'LINE');
  const file = fileNumber(tokens);
  const args = file ? [file] : promptOf(tokens, '');
  return { kind: 'builtin', steps: [step(file ? 'LINE INPUT #' : 'LINE INPUT', ...args, parseName(tokens))] };
}

export function parseRead(tokens: Tokens): Action {
  return { kind: 'builtin', steps: tokens.list(() => step('READ', parseName(tokens))) };
}
