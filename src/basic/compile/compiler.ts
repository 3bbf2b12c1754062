// What all parts of the compiler share: the ops so far, the scope, and the names of the whole program.
import { Fault, fail, onLine, reject } from '../errors.ts';
import type { LibraryFunction } from '../library/builtin.ts';
import type { Machine } from '../machine/machine.ts';
import { DATA_START } from '../machine/memory.ts';
import { VARIABLES_START } from '../machine/stack.ts';
import { type DataType, isNumber, isWhole, type RecordType } from '../machine/types.ts';
import type { Heading, Name, Statement, Step } from '../syntax/tree.ts';
import { type Code, numeric, Place, textual } from './code.ts';
import { sharpened } from './extended.ts';
import { baseName, Scope, type Storage, type Variable } from './scope.ts';

/** One step of a program. It returns the index of the next. */
type Op = () => number;

/** Where a jump leads. It is set once the compiler gets there. */
export interface Target {
  pc: number;
}

/** A statement as the stepper and RESUME see it. */
export interface Site {
  readonly line: number;
  readonly column: number;
  readonly scope: Scope;
  /** The last line number before it, for ERL. */
  readonly lineNumber: number;
  /** Its first op, and the one after its last. */
  readonly start: number;
  end: number;
  /** Where RESUME and RESUME NEXT lead, if not to those two. */
  resume?: Target;
  resumeNext?: Target;
}

export interface Procedure {
  readonly heading: Heading;
  readonly line: number;
  readonly body: readonly Statement[];
  readonly scope: Scope;
  readonly entry: Target;
  readonly exit: Target;
  readonly parameters: readonly Variable[];
  readonly result: Variable | null;
  /** The result of the call that has just returned. */
  readonly returned: { number: number; text: string };
}

interface Label extends Target {
  /** How many items of DATA stand before it. */
  data: number;
  scope: Scope | null;
}

/** Expressions hold calls, and calls hold expressions. The compiler of the first reaches the second through this. */
export interface Calls {
  builtin(compiler: Compiler, builtin: LibraryFunction, step: Step): Code;
  procedure(compiler: Compiler, procedure: Procedure, name: Name): Code;
}

const MOST_KEPT = 400;

export class Compiler {
  readonly machine: Machine;
  readonly calls: Calls;
  readonly ops: Op[] = [];
  /** The statement of each op. */
  readonly sites: Site[] = [];
  readonly main = new Scope(null, null, VARIABLES_START - DATA_START);
  readonly procedures = new Map<string, Procedure>();
  /** The names that DECLARE gives to procedures that the program lacks. */
  readonly missing = new Set<string>();
  readonly types = new Map<string, RecordType & { readonly line: number }>();
  scope = this.main;
  site: Site = { line: 1, column: 1, scope: this.main, lineNumber: 0, start: 0, end: 0 };
  /** Where EXIT SUB leads. */
  exit: Target | null = null;
  lineNumber = 0;
  /** Null until OPTION BASE or the first array settles it. */
  arrayBase: number | null = null;
  isDynamic = false;
  /** For each value that this statement has kept so far: saves it, and returns what puts it back. */
  savers: (() => () => void)[] = [];
  private readonly labels = new Map<string, Label>();
  private readonly jumps: { name: string; line: number; from: Scope }[] = [];

  constructor(machine: Machine, calls: Calls) {
    this.calls = calls;
    this.machine = machine;
  }

  get pc(): number {
    return this.ops.length;
  }

  begin({ line, column }: Pick<Statement, 'line' | 'column'>): void {
    const { scope, lineNumber, pc } = this;
    this.site = { line, column, scope, lineNumber, start: pc, end: pc };
    this.savers = [];
  }

  /** `make` gets the index of the op that follows. */
  emit(make: (next: number) => Op): void {
    this.ops.push(make(this.pc + 1));
    this.sites.push(this.site);
    this.site.end = this.pc;
  }

  run(action: () => unknown): void {
    this.emit((next) => () => {
      action();
      return next;
    });
  }

  jump(target: Target): void {
    this.emit(() => () => target.pc);
  }

  /** Works a value out now, because a call that comes later in the statement may change it. */
  keep<T>(read: () => T): () => T {
    let value: T;
    if (this.savers.length > MOST_KEPT) reject('Expression too complex');
    this.run(() => {
      value = read();
    });
    this.savers.push(() => {
      const saved = value;
      return () => {
        value = saved;
      };
    });
    return () => value;
  }

  settle(code: Code): Code {
    if (code.isConstant) return code;
    if (code.type === 'string')
      return code.isVariable ? code : { type: 'string', read: this.keep(code.read) };
    return { type: code.type, read: this.keep(code.read) };
  }

  /** `from` is the scope that the label must be in. */
  label(name: string, from = this.scope): Label {
    const label = this.labels.get(name) ?? { pc: -1, data: 0, scope: null };
    this.labels.set(name, label);
    this.jumps.push({ name, from, line: this.site.line });
    return label;
  }

  defineLabel(name: string): void {
    const label = this.label(name);
    if (label.scope) fail('Duplicate label', name);
    label.pc = this.pc;
    label.data = this.machine.data.length;
    label.scope = this.scope;
    if (/^\d+$/.test(name)) this.lineNumber = Number(name);
  }

  checkLabels(): void {
    for (const { name, from, line } of this.jumps) {
      const scope = this.labels.get(name)?.scope;
      if (scope !== from) throw onLine(line, new Fault(`Label not defined: ${name}`, 8));
    }
  }

  /** Whether the main program uses a thing before the line that defines it. */
  isTooEarlyFor({ line }: { readonly line: number }): boolean {
    return this.site.line < line && (this.scope.heading?.form ?? 'DEF') === 'DEF';
  }

  checkInMain(): void {
    if (this.scope.heading) reject('Illegal in procedure or DEF FN');
  }

  checkNothingRunsBefore(): void {
    this.checkInMain();
    if (this.pc > 0) reject('COMMON and DECLARE must precede executable statements');
  }

  /** A new variable in `scope`, whose name must not be that of anything else. */
  declare(
    scope: Scope,
    { name, written }: { readonly name: string; readonly written: string },
    as: DataType | null,
    isArray: boolean,
    storage: Storage = scope.usualStorage,
  ): Variable {
    const base = baseName(name);
    const isTaken = this.procedures.has(base) || this.missing.has(base) || (!isArray && scope.constant(name));
    if (name.startsWith('FN') || (isTaken && storage !== 'parameter')) fail('Duplicate definition', written);
    return scope.add(
      name,
      scope.allocate(written, as ?? scope.impliedType(name), isArray, storage, as !== null),
    );
  }

  placeOf({ type, base, offset }: Variable): Place {
    return new Place(this.machine.memory.view, type, base, offset);
  }

  /** A variable with no name, which lasts as long as its scope. */
  hidden(type: DataType): Place {
    return this.placeOf(this.scope.allocate('', type, false, this.scope.heading ? 'local' : 'global'));
  }

  /** The value is worked out before the place is. */
  assign(place: Place, code: Code): void {
    const { memory, clock } = this.machine;
    const { type } = place;
    if (isNumber(type)) {
      const { read } = isWhole(type) ? sharpened(numeric(code)) : numeric(code);
      this.run(() => place.store(read()));
      return;
    }
    const { read } = type === 'string' || !type.fields ? textual(code) : fail('Type mismatch');
    this.run(() => {
      const text = read();
      if (type !== 'string') clock.spendOnEach(type.size);
      memory.write({ type, address: place.address() }, text);
    });
  }
}
