// Blocks are flat, as in QBasic's own editor: FOR and NEXT are two statements, which the compiler pairs.

export type NumberType = 'integer' | 'long' | 'single' | 'double';

/** A variable, an element, a field, a constant or a call. Only the compiler can tell which. */
export interface Name {
  readonly kind: 'name';
  /** In capitals, with its type's sign and any dots. */
  readonly name: string;
  readonly written: string;
  readonly args: readonly Expression[] | null;
  /** What follows the brackets, such as ".X". */
  readonly fields: string;
}

export type Expression =
  | Name
  | { readonly kind: 'number'; readonly value: number; readonly type: NumberType }
  | { readonly kind: 'string'; readonly value: string }
  | { readonly kind: 'group' | 'negate' | 'not'; readonly inner: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    };

export interface Declaration {
  readonly name: string;
  readonly written: string;
  /** Null for a scalar, and empty for `a()`. */
  readonly bounds: readonly { readonly lower: Expression | null; readonly upper: Expression }[] | null;
  readonly as: { readonly name: string; readonly length: Expression | null } | null;
}

export interface Condition {
  readonly test: Expression;
  readonly isUntil: boolean;
}

export type CaseTest =
  | { readonly operator: string; readonly value: Expression }
  | { readonly operator: 'TO'; readonly value: Expression; readonly last: Expression };

export interface Heading {
  readonly kind: 'procedure';
  readonly form: 'SUB' | 'FUNCTION' | 'DEF';
  readonly name: string;
  readonly written: string;
  readonly parameters: readonly Declaration[];
  readonly isStatic: boolean;
  /** The whole of a one-line DEF FN. */
  readonly value: Expression | null;
}

/** One use of an entry of the library. Null is an argument that is left out. */
export interface Step {
  readonly name: string;
  readonly args: readonly (Expression | null)[];
}

export type Action =
  | Heading
  | { readonly kind: 'announce'; readonly heading: Heading }
  | { readonly kind: 'builtin'; readonly steps: readonly Step[] }
  | { readonly kind: 'label'; readonly label: string }
  | { readonly kind: 'let'; readonly target: Name; readonly value: Expression }
  | {
      readonly kind: 'call';
      readonly name: string;
      readonly args: readonly Expression[];
      /** Whether the word CALL stands before it. */
      readonly isExplicit: boolean;
    }
  | {
      readonly kind: 'lineIf';
      readonly test: Expression;
      readonly yes: readonly Statement[];
      readonly no: readonly Statement[];
    }
  | { readonly kind: 'if' | 'elseIf' | 'while' | 'select'; readonly test: Expression }
  | { readonly kind: 'case'; readonly tests: readonly CaseTest[] | null }
  | {
      readonly kind: 'for';
      readonly counter: Name;
      readonly first: Expression;
      readonly last: Expression;
      readonly step: Expression | null;
    }
  | { readonly kind: 'next'; readonly counters: readonly Name[] }
  | { readonly kind: 'do' | 'loop'; readonly condition: Condition | null }
  | { readonly kind: 'else' | 'wend' }
  | { readonly kind: 'close' | 'exit'; readonly block: string }
  | { readonly kind: 'jump'; readonly verb: string; readonly label: string | null }
  | {
      readonly kind: 'on';
      readonly index: Expression;
      readonly verb: string;
      readonly labels: readonly string[];
    }
  | {
      readonly kind: 'trap';
      readonly event: string;
      readonly which: Expression | null;
      readonly label: string;
    }
  | {
      readonly kind: 'declare';
      readonly verb: string;
      readonly isShared: boolean;
      readonly names: readonly Declaration[];
    }
  | {
      readonly kind: 'const';
      readonly constants: readonly { readonly name: string; readonly value: Expression }[];
    }
  | { readonly kind: 'defType'; readonly sign: string; readonly letters: string }
  | { readonly kind: 'type'; readonly name: string; readonly fields: Declaration[] }
  | { readonly kind: 'data'; readonly text: string }
  | { readonly kind: 'base'; readonly base: number }
  | { readonly kind: 'storage'; readonly isDynamic: boolean }
  | { readonly kind: 'unsupported'; readonly name: string };

export interface Statement {
  readonly line: number;
  readonly column: number;
  readonly action: Action;
  /** RESUME takes it for a part of the test before it, as with the jump of `IF x THEN 10`. */
  readonly isJoined?: boolean;
}

/** Whether any name in it passes `test`. */
export function mentions(expression: Expression | null, test: (name: Name) => boolean): boolean {
  if (!expression || expression.kind === 'number' || expression.kind === 'string') return false;
  if (expression.kind === 'binary')
    return mentions(expression.left, test) || mentions(expression.right, test);
  if (expression.kind !== 'name') return mentions(expression.inner, test);
  return test(expression) || (expression.args?.some((arg) => mentions(arg, test)) ?? false);
}
