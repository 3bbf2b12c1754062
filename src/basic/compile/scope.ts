// Which variable a name means.
import { fail } from '../errors.ts';
import { DATA_END, type DataType, sizeOf } from '../machine/memory.ts';
import { SIGN_TYPES } from '../syntax/expressions.ts';
import type { Heading } from '../syntax/tree.ts';
import type { Code } from './code.ts';

export interface Variable {
  /** As it was first written. */
  readonly name: string;
  readonly type: DataType;
  readonly isArray: boolean;
  /** A `global` has an address, a `local` an offset in its frame, and a `reference` the offset of an address. */
  readonly storage: 'global' | 'local' | 'reference';
  readonly offset: number;
  isShared?: boolean;
  /** Gives an array that is used before any DIM has run its bounds. Null where that is an error. */
  bounds?: { readonly lowers: number[]; readonly counts: number[] } | null;
}

/** Room is left for the frames of calls, and for the strings that SADD lays out. */
const MOST_GLOBAL_BYTES = 0xc000;

export function baseName(name: string): string {
  return name.at(-1) === '$' || SIGN_TYPES[name.at(-1) ?? ''] ? name.slice(0, -1) : name;
}

export function isSameType(one: DataType, other: DataType): boolean {
  return one === other || (typeof one === 'object' && typeof other === 'object' && one.name === other.name);
}

/** The main program's, or a procedure's. */
export class Scope {
  readonly heading: Heading | null;
  readonly main: Scope;
  readonly variables = new Map<string, Variable>();
  readonly constants = new Map<string, Code>();
  /** All that its frame holds, named or not. */
  readonly locals: Variable[] = [];
  /** The end of the main program's variables, or the size of a procedure's frame. */
  size: number;
  /** The sign of the type that each first letter implies. */
  defaults: Record<string, string> = {};

  constructor(heading: Heading | null, main: Scope | null, start = 0) {
    this.heading = heading;
    this.main = main ?? this;
    this.size = start;
  }

  /** The name with the sign of its type. */
  signed(name: string): string {
    return baseName(name) === name
      ? name + (this.defaults[name[name.startsWith('FN') && this.heading?.name === name ? 2 : 0]] ?? '!')
      : name;
  }

  impliedType(name: string): DataType {
    return SIGN_TYPES[this.signed(name).slice(-1)];
  }

  allocate(name: string, type: DataType, isArray: boolean, storage: Variable['storage']): Variable {
    const owner = storage === 'global' ? this.main : this;
    const variable = { name, type, isArray, storage, offset: owner.size };
    owner.size += isArray || storage === 'reference' ? 4 : Math.ceil(sizeOf(type) / 4) * 4;
    if (owner.size > (storage === 'global' ? DATA_END - 0x10000 + MOST_GLOBAL_BYTES : MOST_GLOBAL_BYTES)) {
      fail('Out of memory');
    }
    if (storage !== 'global') this.locals.push(variable);
    return variable;
  }

  /** A name that was declared with AS stands without a sign, and takes its sign's place. */
  keyOf(name: string, isArray: boolean, hasAs: boolean): string {
    return (hasAs ? baseName(name) : this.signed(name)) + (isArray ? '(' : '');
  }

  own(name: string, isArray: boolean, signedBy: Scope = this): Variable | undefined {
    const declared = this.variables.get(this.keyOf(name, isArray, true));
    const sign = baseName(name) === name ? undefined : SIGN_TYPES[name.slice(-1)];
    const isFixedString = typeof declared?.type === 'object' && !declared.type.fields;
    if (declared && (!sign || sign === declared.type || (sign === 'string' && isFixedString))) {
      return declared;
    }
    return this.variables.get(signedBy.keyOf(name, isArray, false));
  }

  /** DEF FN sees all of the main program's variables, and a procedure the shared ones. */
  find(name: string, isArray: boolean): Variable | undefined {
    const outer = this.main === this ? undefined : this.main.own(name, isArray, this);
    return this.own(name, isArray) ?? (outer?.isShared || this.heading?.form === 'DEF' ? outer : undefined);
  }

  get usualStorage(): Variable['storage'] {
    return this.heading && !this.heading.isStatic && this.heading.form !== 'DEF' ? 'local' : 'global';
  }

  declare(
    name: string,
    written: string,
    as: DataType | null,
    isArray: boolean,
    storage = this.usualStorage,
  ): Variable {
    const variable = this.allocate(written, as ?? this.impliedType(name), isArray, storage);
    this.variables.set(this.keyOf(name, isArray, as !== null), variable);
    return variable;
  }

  /** A variable comes to be where it is first used. */
  use(name: string, written: string, isArray: boolean): Variable {
    const known = this.find(name, isArray);
    if (known) return known;
    if (this.heading?.form !== 'DEF') return this.declare(name, written, null, isArray);
    return this.main.declare(this.signed(name), written, null, isArray);
  }

  constant(name: string): Code | undefined {
    return (
      this.constants.get(baseName(name)) ??
      (this.own(name, false) ? undefined : this.main.constants.get(baseName(name)))
    );
  }
}
