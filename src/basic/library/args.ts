import {
  type Code,
  converted,
  type Location,
  load,
  type NumberCode,
  numeric,
  type TextCode,
  textual,
} from '../compile/code.ts';
import type { Compiler } from '../compile/compiler.ts';
import { fail } from '../errors.ts';
import type { Machine } from '../machine/machine.ts';
import type { Dimensioned } from '../machine/memory.ts';
import type { Expression } from '../syntax/tree.ts';

/** What the library needs of the compiler of expressions, which in turn uses the library. */
export interface Resolver {
  code(expression: Expression): Code;
  place(expression: Expression): Location | null;
  array(expression: Expression): () => Dimensioned;
  hasCall(expression: Expression | null): boolean;
}

/** A built-in function or statement, by its name. Each compiles one use of itself. */
export type Functions = Readonly<Record<string, (args: Args) => Code>>;
export type Statements = Readonly<Record<string, (args: Args) => void>>;

/** The arguments of one use, which are taken from left to right. */
export class Args {
  readonly compiler: Compiler;
  readonly machine: Machine;
  readonly words: readonly string[];
  private readonly resolver: Resolver;
  private readonly list: readonly (Expression | null)[];
  private readonly lastCall: number;
  private at = 0;

  constructor(
    compiler: Compiler,
    resolver: Resolver,
    list: readonly (Expression | null)[],
    words: readonly string[],
  ) {
    this.compiler = compiler;
    this.machine = compiler.machine;
    this.resolver = resolver;
    this.list = list;
    this.words = words;
    this.lastCall = list.length > 1 ? list.findLastIndex(resolver.hasCall) : -1;
  }

  get left(): number {
    return this.list.length - this.at;
  }

  next(): Expression {
    return this.list[this.at++] ?? fail('Argument-count mismatch');
  }

  /** Null for an argument that is left out. */
  optional<T>(take: () => T): T | null {
    if (this.list[this.at]) return take();
    this.at += Math.sign(this.left);
    return null;
  }

  rest<T>(take: () => T): T[] {
    return Array.from({ length: this.left }, take);
  }

  readonly code = (): Code => {
    const code = this.resolver.code(this.next());
    return this.at <= this.lastCall ? this.compiler.settle(code) : code;
  };
  readonly number = (): NumberCode => numeric(this.code());
  readonly real = (): (() => number) => this.number().get;
  readonly int = (): (() => number) => converted(this.code(), 'integer');
  readonly long = (): (() => number) => converted(this.code(), 'long');
  readonly text = (): TextCode['get'] => textual(this.code()).get;
  readonly place = (): Location => this.resolver.place(this.next()) ?? fail('Variable required');
  readonly array = (): (() => Dimensioned) => this.resolver.array(this.next());

  /** For what takes a variable of any type, or else a value. */
  placeOrCode(): { place: Location | null; code(): Code } {
    const expression = this.next();
    const place = this.resolver.place(expression);
    return { place, code: () => (place ? load(this.machine, place) : this.resolver.code(expression)) };
  }

  run(action: () => unknown): void {
    this.compiler.run(action);
  }

  finish<T>(result: T): T {
    return this.left > 0 ? fail('Argument-count mismatch') : result;
  }
}

export function integer(get: () => number): NumberCode {
  return { type: 'integer', get };
}

export function within(value: number, least: number, most: number): number {
  return value >= least && value <= most ? value : fail('Illegal function call');
}
