// Each change of one token in the game's BASIC.
import { scanLine, type Token } from '../../src/basic/syntax/scanner.ts';
import { routinesOf } from '../../src/listing/routines.ts';
import { CP437 } from '../../src/pc/code-pages/code-page.ts';

export interface Mutant {
  readonly line: number;
  /** The routine, and the line as it reads after the change. It stays the same when lines move. */
  readonly name: string;
  readonly text: string;
}

interface Change {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '=': ['<>'],
  '<>': ['='],
  '<': ['<=', '>'],
  '<=': ['<', '>'],
  '>': ['>=', '<'],
  '>=': ['>', '<'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '\\': ['*'],
  MOD: ['\\'],
  AND: ['OR'],
  OR: ['AND'],
};

/** `verify` compares the table and the arrays. It does not hear tunes, time the deal, or read the two bars. */
const OUTSIDE_THE_PROOF =
  /^(TONE|TUNE%|ADVICE\$|MOVES&|DEALING%|PAUSE)$|^CONST PICKED|^IF DEALING%|STATUSLINE/;

/** These say what the program is made of, and do nothing. */
const DECLARATION = /^(DECLARE|DIM|CONST SCREENROWS)\b/;

/** Without one of these a block would not close. */
const STRUCTURE = /^(IF|ELSEIF|ELSE|END|FOR|NEXT|DO|LOOP|SELECT|CASE|CONST)$/;

function statementsOf(tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [[]];
  for (const token of tokens.filter(({ kind }) => kind !== 'end')) {
    if (token.kind !== 'string' && /^(:|THEN|ELSE)$/.test(token.text)) statements.push([]);
    else statements[statements.length - 1].push(token);
  }
  return statements.filter(({ length }) => length > 0);
}

function changesOfToken({ kind, text, column }: Token): Change[] {
  const start = column - 1;
  const replaced = (by: string | number): Change => ({ start, end: start + text.length, text: String(by) });
  if (kind === 'number') return [Number(text) + 1, Number(text) - 1].map(replaced);
  if (kind !== 'data') return kind === 'string' ? [] : (OPERATORS[text] ?? []).map(replaced);
  const numbers = [...text.matchAll(/"[^"]*"|(\d+)/g)].filter(([, number]) => number);
  return numbers.map(({ 0: number, index }) => ({
    start: start + 'DATA'.length + index,
    end: start + 'DATA'.length + index + number.length,
    text: String(Number(number) + 1),
  }));
}

function changesOfLine(line: string): Change[] {
  const tokens = scanLine(line, CP437);
  const words = tokens.map(({ text }) => text).join(' ');
  if (DECLARATION.test(words) || OUTSIDE_THE_PROOF.test(words) || /^\w+:$/.test(line)) return [];
  return statementsOf(tokens).flatMap((statement) => {
    const [first] = statement;
    if (OUTSIDE_THE_PROOF.test(first.text)) return [];
    const next = tokens[tokens.indexOf(statement[statement.length - 1]) + 1];
    const dropped = { start: first.column - 1, end: next.column - 1, text: 'TROFF ' };
    const canDrop = !STRUCTURE.test(first.text) && first.kind !== 'data';
    return [...statement.flatMap(changesOfToken), ...(canDrop ? [dropped] : [])];
  });
}

/** A dropped statement becomes TROFF, which does nothing, so that its IF keeps a body. */
export function mutantsOf(listing: string, isOurs = true): Mutant[] {
  const lines = listing.split(/\r?\n/);
  const routines = routinesOf(lines.join('\n'));
  return lines.flatMap((original, above) => {
    const routine = routines.findLast(({ first }) => first <= above + 1);
    if (isOurs && (routine?.isHardware || routine?.name === 'statusline')) return [];
    return changesOfLine(original).map(({ start, end, text }) => {
      const changed = original.slice(0, start) + text + original.slice(end);
      return {
        line: above + 1,
        name: `${routine?.name ?? 'top'}: ${changed.trim()}`,
        text: lines.with(above, changed).join('\n'),
      };
    });
  });
}
