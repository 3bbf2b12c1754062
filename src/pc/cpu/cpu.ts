// Enough of an 8086 for the small routines that BASIC programs carry in a string: its registers and operands.

export interface Bus {
  read(address: number): number;
  write(address: number, value: number): void;
  interrupt(number: number): void;
}

/** In bytes. */
export type Width = 1 | 2;

/** A register or a place in memory. */
export interface Operand {
  readonly width: Width;
  get(): number;
  set(value: number): void;
}

/** What a ModR/M byte names. */
interface Operands {
  /** Its middle three bits: a register's number, or which of a group of instructions is meant. */
  readonly field: number;
  readonly register: Operand;
  readonly other: Operand;
  /** Where `other` lies in its segment. */
  readonly offset: number;
}

// The registers, by their numbers in an instruction.
export const AX = 0;
export const CX = 1;
const BX = 3;
export const SP = 4;
const BP = 5;
const SI = 6;
const DI = 7;

export const CS = 1;
const SS = 2;
const DS = 3;

/** The registers that each form of address adds up. */
const BASES = [[BX, SI], [BX, DI], [BP, SI], [BP, DI], [SI], [DI], [BP], [BX]];

export class Cpu {
  readonly words = new Uint16Array(8);
  readonly segments = new Uint16Array(4);
  readonly bus: Bus;
  ip = 0;
  flags = { carry: false, zero: false, sign: false, overflow: false };
  /** The segment that a prefix has named for this instruction. */
  override: number | null = null;
  private readonly bytes = new Uint8Array(this.words.buffer);

  constructor(bus: Bus) {
    this.bus = bus;
  }

  /** The next bytes of the instruction. */
  fetch(width: Width): number {
    const value = this.memory(16 * this.segments[CS] + this.ip, width).get();
    this.ip = (this.ip + width) & 0xffff;
    return value;
  }

  fetchSigned(): number {
    return (this.fetch(1) << 24) >> 24;
  }

  /** The bytes are numbered AL, CL, DL, BL, and then AH, CH, DH, BH. */
  register(number: number, width: Width): Operand {
    const file = width === 2 ? this.words : this.bytes;
    const at = width === 2 ? number : 2 * (number & 3) + (number >> 2);
    return {
      width,
      get: () => file[at],
      set(value) {
        file[at] = value;
      },
    };
  }

  private memory(address: number, width: Width): Operand {
    const { bus } = this;
    return {
      width,
      get: () => bus.read(address) | (width === 2 ? bus.read(address + 1) << 8 : 0),
      set(value) {
        bus.write(address, value & 255);
        if (width === 2) bus.write(address + 1, (value >> 8) & 255);
      },
    };
  }

  data(offset: number, width: Width, usualSegment = DS): Operand {
    return this.memory(16 * this.segments[this.override ?? usualSegment] + (offset & 0xffff), width);
  }

  push(value: number): void {
    this.words[SP] -= 2;
    this.memory(16 * this.segments[SS] + this.words[SP], 2).set(value);
  }

  pop(): number {
    const value = this.memory(16 * this.segments[SS] + this.words[SP], 2).get();
    this.words[SP] += 2;
    return value;
  }

  decode(width: Width): Operands {
    const byte = this.fetch(1);
    const mode = byte >> 6;
    const field = (byte >> 3) & 7;
    const form = byte & 7;
    const register = this.register(field, width);
    if (mode === 3) return { field, register, other: this.register(form, width), offset: 0 };
    const isDirect = mode === 0 && form === 6;
    const bases = isDirect ? [] : BASES[form];
    let offset = 0;
    if (mode === 1) offset = this.fetchSigned();
    if (mode === 2 || isDirect) offset = this.fetch(2);
    for (const base of bases) offset += this.words[base];
    return { field, register, other: this.data(offset, width, bases[0] === BP ? SS : DS), offset };
  }
}
