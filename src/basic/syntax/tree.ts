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

/** A statement of the library. `words` holds its keywords and signs, such as FOR OUTPUT or the # of a file. */
export interface Builtin {
  readonly kind: 'builtin';
  readonly name: string;
  readonly args: readonly (Expression | null)[];
  readonly words: readonly string[];
}

export interface Print {
  readonly kind: 'print';
  readonly file: Expression | null;
  /** Expressions, signs, and the word USING before its format. */
  readonly items: readonly (Expression | ',' | ';' | 'USING')[];
}

export type Action =
  | Heading
  | Builtin
  | Print
  | { readonly kind: 'label'; readonly label: string }
  | { readonly kind: 'let'; readonly target: Name; readonly value: Expression }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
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
  | { readonly kind: 'option'; readonly name: string }
  | { readonly kind: 'unsupported'; readonly name: string };

export interface Statement {
  readonly line: number;
  readonly column: number;
  readonly action: Action;
}
