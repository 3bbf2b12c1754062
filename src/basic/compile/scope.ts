// Which variable a name means.
import { fail } from '../errors.ts';
import { DATA_START } from '../machine/memory.ts';
import type { Base } from '../machine/stack.ts';
import { type DataType, isText, sizeOf } from '../machine/types.ts';
import { SIGN_TYPES } from '../syntax/expressions.ts';
import type { Heading } from '../syntax/tree.ts';
import type { Code } from './code.ts';

/** A `global` lasts as long as the program, a `local` lies in the frame of a call, and a `parameter` is the caller's. */
export type Storage = 'global' | 'local' | 'parameter';

export interface Variable {
  /** As it was first written. */
  readonly name: string;
  readonly type: DataType;
  readonly isArray: boolean;
  readonly hasAs: boolean;
  readonly storage: Storage;
  readonly base: Base;
  readonly offset: number;
  isShared: boolean;
  /** An array's number of dimensions, once a statement has shown it. */
  rank: number | null;
}

/** Room is left for the frames of calls, and for the strings that SADD lays out. */
const MOST_BYTES = 0xc000;

export function baseName(name: string): string {
  return name.replace(/[%&!#$]$/, '');
}

/** Whether the name has no sign, or that of the type. */
export function fitsSign(name: string, type: DataType): boolean {
  const sign = SIGN_TYPES[name.slice(-1)];
  return !sign || sign === type || (sign === 'string' && isText(type));
}

/** The main program's, or a procedure's. */
export class Scope {
  readonly heading: Heading | null;
  readonly main: Scope;
  readonly variables = new Map<string, Variable>();
  readonly constants = new Map<string, { readonly code: Code; readonly line: number }>();
  readonly frame: Base = { at: DATA_START };
  /** The bytes of its frame. */
  size: number;
  /** The sign of the type that each first letter implies. */
  defaults: Record<string, string> = {};

  constructor(heading: Heading | null, main: Scope | null, reserved = 0) {
    this.heading = heading;
    this.main = main ?? this;
    this.size = reserved;
  }

  /** The name with the sign of its type. */
  signed(name: string): string {
    const letter = name[name.startsWith('FN') ? 2 : 0];
    return baseName(name) === name ? name + (this.defaults[letter] ?? '!') : name;
  }

  impliedType(name: string): DataType {
    return SIGN_TYPES[this.signed(name).slice(-1)];
  }

  /** Makes room for a variable that no name leads to yet. */
  allocate(name: string, type: DataType, isArray: boolean, storage: Storage, hasAs = false): Variable {
    const common = { name, type, isArray, hasAs, storage, isShared: false, rank: null };
    if (storage === 'parameter') return { ...common, base: { at: DATA_START }, offset: 0 };
    const owner = storage === 'global' ? this.main : this;
    const offset = owner.size;
    owner.size += isArray ? 4 : Math.ceil(sizeOf(type) / 4) * 4;
    if (owner.size > MOST_BYTES) fail('Out of memory');
    return { ...common, base: owner.frame, offset };
  }

  /** A name that was declared with AS stands without a sign. */
  private keyOf(name: string, isArray: boolean, hasAs: boolean): string {
    return (hasAs ? baseName(name) : this.signed(name)) + (isArray ? '(' : '');
  }

  /** `signedBy` is the scope in which the name is written. */
  own(name: string, isArray: boolean, signedBy: Scope = this): Variable | undefined {
    const declared = this.variables.get(this.keyOf(name, isArray, true));
    if (declared && fitsSign(name, declared.type)) return declared;
    return this.variables.get(signedBy.keyOf(name, isArray, false));
  }

  /** DEF FN sees all of the main program's variables, and a procedure the shared ones. */
  find(name: string, isArray: boolean): Variable | undefined {
    const own = this.own(name, isArray);
    if (own || this.main === this) return own;
    const outer = this.main.own(name, isArray, this);
    return outer?.isShared || this.heading?.form === 'DEF' ? outer : undefined;
  }

  get usualStorage(): Storage {
    return this.heading && !this.heading.isStatic && this.heading.form !== 'DEF' ? 'local' : 'global';
  }

  add(name: string, variable: Variable): Variable {
    this.variables.set(this.keyOf(name, variable.isArray, variable.hasAs), variable);
    return variable;
  }

  /** The variables and arrays of that name that it can see, whatever their sign. */
  namesakes(name: string, onlyOwn: boolean): Variable[] {
    const spellings = Object.keys(SIGN_TYPES).map((sign) => baseName(name) + sign);
    return [baseName(name), ...spellings].flatMap((spelling) =>
      [false, true].flatMap(
        (isArray) => (onlyOwn ? this.own(spelling, isArray) : this.find(spelling, isArray)) ?? [],
      ),
    );
  }

  /** A variable of its own hides a constant of the main program. */
  constant(name: string): { readonly code: Code; readonly line: number } | undefined {
    const base = baseName(name);
    return this.constants.get(base) ?? (this.own(name, false) ? undefined : this.main.constants.get(base));
  }
}
