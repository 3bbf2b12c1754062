// What all parts of the compiler share: the ops so far, the scope, and the names of the whole program.
import { atLine, fail, reject } from '../errors.ts';
import type { Machine, Op } from '../machine/machine.ts';
import type { DataType, RecordType } from '../machine/memory.ts';
import type { Heading, Statement } from '../syntax/tree.ts';
import { type Code, type Location, load, store } from './code.ts';
import { Scope, type Variable } from './scope.ts';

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
}

export interface Procedure {
  readonly heading: Heading;
  readonly scope: Scope;
  readonly entry: Target;
  readonly exit: Target;
  readonly parameters: Variable[];
  readonly result: Variable | null;
}

interface Label extends Target {
  /** How many items of DATA stand before it. */
  data: number;
  scope: Scope | null;
}

export interface Datum {
  readonly text: string;
  readonly isQuoted: boolean;
}

export class Compiler {
  readonly machine: Machine;
  readonly ops: Op[] = [];
  /** The statement of each op. */
  readonly sites: Site[] = [];
  readonly main: Scope;
  readonly procedures = new Map<string, Procedure>();
  readonly types = new Map<string, RecordType>();
  readonly data: Datum[] = [];
  scope: Scope;
  site: Site;
  lineNumber = 0;
  arrayBase = 0;
  isDynamic = false;
  private readonly labels = new Map<string, Label>();
  private readonly jumps: { name: string; line: number; from: Scope | null }[] = [];
  private readonly spare = new Map<Scope, Variable[]>();
  private inUse = new Set<Variable>();

  constructor(machine: Machine) {
    this.machine = machine;
    this.main = new Scope(null, null, machine.dataStart);
    this.scope = this.main;
    this.site = { line: 1, column: 1, scope: this.main, lineNumber: 0, start: 0, end: 0 };
  }

  get pc(): number {
    return this.ops.length;
  }

  begin({ line, column }: Pick<Statement, 'line' | 'column'>): Site {
    this.site = {
      line,
      column,
      scope: this.scope,
      lineNumber: this.lineNumber,
      start: this.pc,
      end: this.pc,
    };
    this.inUse = new Set();
    return this.site;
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

  /** The program stands here, tick after tick, until `isDone`. */
  waitUntil(isDone: () => boolean): void {
    this.emit((next) => () => {
      if (isDone()) return next;
      this.machine.wait();
      return next - 1;
    });
  }

  jump(target: Target): void {
    this.emit(() => () => target.pc);
  }

  /** `from` is the scope that the label must be in, or null for any. */
  label(name: string, from: Scope | null = this.scope): Label {
    const label = this.labels.get(name) ?? { pc: -1, data: 0, scope: null };
    this.labels.set(name, label);
    this.jumps.push({ name, from, line: this.site.line });
    return label;
  }

  defineLabel(name: string): void {
    const label = this.label(name);
    if (label.scope) fail('Duplicate label', name);
    label.pc = this.pc;
    label.data = this.data.length;
    label.scope = this.scope;
    if (/^\d+$/.test(name)) this.lineNumber = Number(name);
  }

  checkLabels(): void {
    for (const { name, from, line } of this.jumps) {
      const scope = this.labels.get(name)?.scope;
      if (!scope || (from && scope !== from)) {
        atLine(
          () => line,
          () => fail('Label not defined', name),
        );
      }
    }
  }

  placeOf({ type, storage, offset }: Variable): Location {
    const { machine } = this;
    const { view } = machine.memory;
    if (storage === 'global') return { type, address: () => offset, fixed: offset };
    return {
      type,
      address:
        storage === 'local'
          ? () => machine.frame + offset
          : () => view.getInt32(machine.frame + offset, true),
    };
  }

  /** A variable with no name, which lasts as long as its scope. */
  hidden(type: DataType): Location {
    return this.placeOf(this.scope.allocate('', type, false, this.scope.heading ? 'local' : 'global'));
  }

  /** A variable with no name, which the next statement may use again. */
  temporary(type: DataType): Location {
    const spare = this.spare.get(this.scope) ?? [];
    const known = spare.find((each) => each.type === type && !this.inUse.has(each));
    if (!known && spare.length > 2000) reject('Expression too complex');
    const variable = known ?? this.scope.allocate('', type, false, this.scope.heading ? 'local' : 'global');
    this.spare.set(this.scope, known ? spare : [...spare, variable]);
    this.inUse.add(variable);
    return this.placeOf(variable);
  }

  assign(place: Location, code: Code): void {
    this.emit((next) => store(this.machine, place, code, next));
  }

  /** Works a value out now, because a call that comes later in the statement may change it. */
  settle(code: Code): Code {
    if (code.isConstant) return code;
    const place = this.temporary(code.type === 'single' ? 'double' : code.type);
    this.assign(place, code);
    const settled = load(this.machine, place);
    return code.type === 'single' && settled.type !== 'string' ? { ...settled, type: 'single' } : settled;
  }
}
