import { fail } from '../errors.ts';
import { isKeyword } from './keywords.ts';
import type { Token } from './scanner.ts';

/** A place in the tokens of one line. */
export class Tokens {
  readonly line: number;
  private readonly tokens: readonly Token[];
  private at = 0;
  /** How many expressions and one-line IFs are open. */
  depth = 0;

  constructor(line: number, tokens: readonly Token[]) {
    this.line = line;
    this.tokens = tokens;
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.at + ahead, this.tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    this.at += 1;
    return token;
  }

  sees(text: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.text === text && (token.kind === 'word' || token.kind === 'sign');
  }

  /** Takes the next token if it is one of these words or signs. */
  take(...texts: string[]): string | null {
    return texts.some((text) => this.sees(text)) ? this.next().text : null;
  }

  expect(...texts: string[]): string {
    return this.take(...texts) ?? this.expected(texts.join(' or '));
  }

  expectEnd(): void {
    if (!this.isAtEnd) this.expected('the end of the statement');
  }

  expected(what: string): never {
    const { kind, written, column } = this.peek();
    return fail(
      'Syntax error',
      `expected ${what} ${kind === 'end' ? 'at the end of the line' : `in column ${column}, not ${written.slice(0, 20)}`}`,
    );
  }

  get isAtEnd(): boolean {
    return this.peek().kind === 'end' || this.sees(':') || this.sees('ELSE') || this.sees('REM');
  }

  identifier(): Token {
    const { kind, text } = this.peek();
    return kind === 'word' && !isKeyword(text) ? this.next() : this.expected('a name');
  }

  /** A name, or a line number without its leading zeros. */
  label(): string {
    return this.peek().kind === 'number' ? this.next().text.replace(/^0+(?=\d)/, '') : this.identifier().text;
  }

  inBrackets<T>(inside: () => T): T {
    this.expect('(');
    const result = inside();
    this.expect(')');
    return result;
  }

  list<T>(item: () => T): T[] {
    const items = [item()];
    while (this.take(',')) items.push(item());
    return items;
  }
}
