// What a built-in is: the kinds of its parameters, and a function of their values. compile/builtins.ts does the rest.
import type { Machine } from '../machine/machine.ts';
import type { DataType, Reference } from '../machine/types.ts';
import type { NumberType } from '../syntax/tree.ts';

interface TypedNumber {
  readonly type: NumberType;
  readonly value: number;
}

export type Typed = TypedNumber | { readonly type: 'string'; readonly value: string };

/** `start` is where its array starts, or else the data segment. */
type Located = Reference & { readonly start: number };

/** What a built-in gets for each kind of parameter. */
interface Kinds {
  int: number;
  long: number;
  /** An address or a port. */
  word: number;
  real: number;
  /** A real that is about to be made whole. */
  sharp: number;
  text: string;
  /** A string of which only a part is looked at, so its length is not charged. */
  textPart: string;
  number: TypedNumber;
  value: Typed;
  /** The length of a string, or the size of a variable. */
  size: number;
  /** A string, or the bytes of a record. */
  bytes: string;
  variable: Located;
  /** A variable that is no record. */
  scalar: Located;
  /** A string variable. */
  string: Located;
  /** The address of an array's own four bytes. */
  array: number;
  /** The type of a variable, whose subscripts are not worked out. */
  type: DataType;
}

export type Kind = keyof Kinds;

/** With `?` it may be left out. With `+` it takes all the rest. */
type Parameter = Kind | `${Kind}?` | `${Kind}+`;

type Given<P extends readonly Parameter[]> = P extends readonly [
  infer First,
  ...infer Rest extends Parameter[],
]
  ? First extends `${infer K extends Kind}+`
    ? Kinds[K][]
    : [First extends `${infer K extends Kind}?` ? Kinds[K] | undefined : Kinds[First & Kind], ...Given<Rest>]
  : [];

/** Each `yield` gives up the rest of a tick. */
export type Waiting<T = void> = Generator<void, T>;

export interface Builtin<T> {
  readonly parameters: readonly { kind: Kind; isOptional: boolean; isRepeated: boolean }[];
  /** A rule about the types of the arguments together. */
  readonly accepts?: (types: readonly DataType[]) => boolean;
  run(machine: Machine, ...values: unknown[]): T;
}

/** `same` is the type of the argument, and `real` that of its square root. */
export type NumberResult = NumberType | 'same' | 'real';

export type LibraryFunction =
  | (Builtin<number> & { readonly result: NumberResult })
  | (Builtin<string> & { readonly result: 'string' })
  | (Builtin<Waiting<string>> & { readonly result: 'awaited' });

export type LibraryStatement =
  (Builtin<void> & { readonly waits: false }) | (Builtin<Waiting> & { readonly waits: true });

export type Functions = Readonly<Record<string, LibraryFunction>>;
export type Statements = Readonly<Record<string, LibraryStatement>>;

type Run<P extends readonly Parameter[], T> = (machine: Machine, ...values: Given<P>) => T;

function isKind(word: string): word is Kind {
  return /^[a-z]+$/i.test(word);
}

function builtin<P extends readonly Parameter[], T>(list: P, run: Run<P, T>): Builtin<T> {
  const parameters = list.flatMap((parameter) =>
    [parameter.replace(/[?+]/, '')].filter(isKind).map((kind) => ({
      kind,
      isOptional: parameter.endsWith('?'),
      isRepeated: parameter.endsWith('+'),
    })),
  );
  return { parameters, run };
}

export function numberOf<const P extends readonly Parameter[]>(
  result: NumberResult,
  parameters: P,
  run: Run<P, number>,
): LibraryFunction {
  return { ...builtin(parameters, run), result };
}

export function stringOf<const P extends readonly Parameter[]>(
  parameters: P,
  run: Run<P, string>,
): LibraryFunction {
  return { ...builtin(parameters, run), result: 'string' };
}

export function awaited<const P extends readonly Parameter[]>(
  parameters: P,
  run: Run<P, Waiting<string>>,
): LibraryFunction {
  return { ...builtin(parameters, run), result: 'awaited' };
}

export function statement<const P extends readonly Parameter[]>(
  parameters: P,
  run: Run<P, void>,
  accepts?: Builtin<void>['accepts'],
): LibraryStatement {
  return { ...builtin(parameters, run), accepts, waits: false };
}

export function waiting<const P extends readonly Parameter[]>(
  parameters: P,
  run: Run<P, Waiting>,
): LibraryStatement {
  return { ...builtin(parameters, run), waits: true };
}

/** State that only one part of the library needs. Each machine gets its own. */
export function perMachine<T>(create: (machine: Machine) => T): (machine: Machine) => T {
  const states = new WeakMap<Machine, T>();
  return (machine) => {
    const state = states.get(machine) ?? create(machine);
    states.set(machine, state);
    return state;
  };
}
