// A source as a list of statements: its lines, their labels, and the TYPEs, which alone are parsed across lines.
import { atLine, Fault, onLine } from '../errors.ts';
import type { Source } from '../source.ts';
import { parseElement } from './declarations.ts';
import { KEYWORDS } from './keywords.ts';
import { scanLine } from './scanner.ts';
import { parseStatements } from './statements.ts';
import { Tokens } from './tokens.ts';
import type { Declaration, Statement } from './tree.ts';

const CONTINUED = /^(?:[^"']|"[^"]*")*_$/;
const LONGEST_JOINED = 4096;

function isContinued(line: string): boolean {
  return line.length < LONGEST_JOINED && line.trimEnd().endsWith('_') && CONTINUED.test(line.trimEnd());
}

/** QBasic joins the next line to one that ends in an underscore. */
function* joinedLines(text: string): Generator<{ number: number; line: string }> {
  const lines = text.split('\n');
  for (let index = 0; index < lines.length; index++) {
    const number = index + 1;
    let line = lines[index];
    while (index + 1 < lines.length && isContinued(line)) line = line.trimEnd().slice(0, -1) + lines[++index];
    yield { number, line };
  }
}

function parseLabel(tokens: Tokens): Statement {
  return {
    line: tokens.line,
    column: tokens.peek().column,
    action: { kind: 'label', label: tokens.label() },
  };
}

function parseLabels(tokens: Tokens): Statement[] {
  const labels = tokens.peek().kind === 'number' ? [parseLabel(tokens)] : [];
  const { kind, text } = tokens.peek();
  const isName = kind === 'word' && !KEYWORDS.has(text) && /[A-Z\d.]$/.test(text);
  return isName && tokens.sees(':', 1) ? [...labels, parseLabel(tokens)] : labels;
}

/** Returns whether the line ends the TYPE. */
function parseElements(tokens: Tokens, fields: Declaration[]): boolean {
  for (;;) {
    while (tokens.take(':', 'REM'));
    if (tokens.isAtEnd) return false;
    if (tokens.sees('END')) break;
    fields.push(parseElement(tokens));
  }
  tokens.next();
  tokens.expect('TYPE');
  return true;
}

/** Throws a Fault with the line of the first error. */
export function parse({ text, codePage }: Source): Statement[] {
  const program: Statement[] = [];
  const open: { fields: Declaration[] | null } = { fields: null };
  const parseLine = (tokens: Tokens): void => {
    if (!open.fields) program.push(...parseLabels(tokens));
    if (!open.fields && tokens.sees('TYPE')) {
      const { column } = tokens.next();
      const name = tokens.identifier().text;
      open.fields = [];
      program.push({ line: tokens.line, column, action: { kind: 'type', name, fields: open.fields } });
    }
    if (open.fields && !parseElements(tokens, open.fields)) return;
    open.fields = null;
    for (const statement of parseStatements(tokens, false)) program.push(statement);
  };
  for (const { number, line } of joinedLines(text)) {
    atLine(
      () => number,
      () => parseLine(new Tokens(number, scanLine(line, codePage))),
    );
  }
  if (open.fields) throw onLine(program[program.length - 1].line, new Fault('TYPE without END TYPE'));
  return program;
}
