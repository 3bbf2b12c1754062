// Enough of an 8086 for the small routines that BASIC programs carry in a string.

export interface Bus {
  read(address: number): number;
  write(address: number, value: number): void;
  interrupt(number: number): void;
}

const AX = 0;
const CX = 1;
const BX = 3;
const SP = 4;
const BP = 5;
const SI = 6;
const DI = 7;
const CS = 1;
const SS = 2;
const DS = 3;
/** The registers that each form of address adds up. 8 is a register that always holds 0. */
const BASES = [
  [BX, SI],
  [BX, DI],
  [BP, SI],
  [BP, DI],
  [SI, 8],
  [DI, 8],
  [BP, 8],
  [BX, 8],
];
/** A return to this segment ends the call. */
const CALLER = 0xffff;

export class Cpu {
  readonly words = new Uint16Array(9);
  executed = 0;
  private readonly bytes = new Uint8Array(this.words.buffer);
  private readonly segments = new Uint16Array(4);
  private readonly bus: Bus;
  private ip = 0;
  private override = -1;
  private isWide = true;
  /** The operands that the last ModR/M byte named: a register, and an address or the complement of a register. */
  private register = 0;
  private operand = 0;
  private offset = 0;
  private flags = { carry: false, zero: false, sign: false, overflow: false };

  constructor(bus: Bus) {
    this.bus = bus;
  }

  /** Calls a far routine. Returns null, or what it could not do. */
  call(
    segment: number,
    entry: number,
    dataSegment: number,
    stack: number,
    args: readonly number[],
    most: number,
  ): string | null {
    this.segments.fill(dataSegment);
    this.words[SP] = stack;
    for (const value of args) this.push(value);
    this.push(CALLER);
    this.push(0);
    this.segments[CS] = segment;
    this.ip = entry;
    for (this.executed = 0; this.segments[CS] !== CALLER; this.executed++) {
      if (this.executed > most) return `Machine code that runs on for ${most} instructions`;
      const opcode = this.byte();
      const isPrefix = (opcode & 0xe7) === 0x26;
      if (!isPrefix && !this.execute(opcode)) {
        return `The machine instruction ${opcode.toString(16).toUpperCase().padStart(2, '0')}h`;
      }
      this.override = isPrefix ? (opcode >> 3) & 3 : -1;
    }
    return null;
  }

  private byte(): number {
    return this.bus.read(16 * this.segments[CS] + (this.ip++ & 0xffff));
  }

  private signedByte(): number {
    return (this.byte() << 24) >> 24;
  }

  private immediate(isWide = this.isWide): number {
    return isWide ? this.byte() | (this.byte() << 8) : this.byte();
  }

  private get(operand: number, isWide = this.isWide): number {
    if (operand >= 0) return this.bus.read(operand) | (isWide ? this.bus.read(operand + 1) << 8 : 0);
    return isWide ? this.words[~operand] : this.bytes[2 * (~operand & 3) + (~operand >> 2)];
  }

  private set(operand: number, value: number, isWide = this.isWide): void {
    if (operand >= 0) {
      this.bus.write(operand, value & 255);
      if (isWide) this.bus.write(operand + 1, (value >> 8) & 255);
    } else if (isWide) {
      this.words[~operand] = value;
    } else {
      this.bytes[2 * (~operand & 3) + (~operand >> 2)] = value;
    }
  }

  private address(offset: number, usual: number): number {
    return 16 * this.segments[this.override < 0 ? usual : this.override] + (offset & 0xffff);
  }

  private push(value: number): void {
    this.words[SP] -= 2;
    this.set(16 * this.segments[SS] + this.words[SP], value, true);
  }

  private pop(): number {
    const value = this.get(16 * this.segments[SS] + this.words[SP], true);
    this.words[SP] += 2;
    return value;
  }

  /** Reads a ModR/M byte, and returns its middle field. */
  private decode(): number {
    const byte = this.byte();
    const mode = byte >> 6;
    const form = byte & 7;
    const isDirect = mode === 0 && form === 6;
    const displacement = mode === 1 ? this.signedByte() : mode === 2 || isDirect ? this.immediate(true) : 0;
    this.offset = displacement + (isDirect ? 0 : this.words[BASES[form][0]] + this.words[BASES[form][1]]);
    this.operand =
      mode === 3 ? ~form : this.address(this.offset, BASES[form][0] === BP && !isDirect ? SS : DS);
    this.register = ~((byte >> 3) & 7);
    return ~this.register;
  }

  /** ADD, OR, ADC, SBB, AND, SUB, XOR and CMP, in the order of their opcodes. 8 is TEST. */
  private calculate(operation: number, target: number, other: number): void {
    const value = this.get(target);
    const top = this.isWide ? 0x8000 : 0x80;
    const mask = 2 * top - 1;
    const given = other & mask;
    const carry = Number(this.flags.carry);
    const result = [
      value + given,
      value | given,
      value + given + carry,
      value - given - carry,
      value & given,
      value - given,
      value ^ given,
      value - given,
      value & given,
    ][operation];
    const signs =
      operation === 0 || operation === 2
        ? ~(value ^ given)
        : operation % 2 === 1 && operation > 1
          ? value ^ given
          : 0;
    this.flags = {
      carry: result < 0 || result > mask,
      zero: (result & mask) === 0,
      sign: (result & top) !== 0,
      overflow: (signs & (value ^ result) & top) !== 0,
    };
    if (operation < 7) this.set(target, result);
  }

  private count(target: number, isDown: boolean): void {
    const { carry } = this.flags;
    this.calculate(isDown ? 5 : 0, target, 1);
    this.flags.carry = carry;
  }

  private shift(kind: number, times: number): boolean {
    const top = this.isWide ? 0x8000 : 0x80;
    for (let done = 0; done < (times & 31); done++) {
      const value = this.get(this.operand);
      this.set(this.operand, kind === 4 ? value << 1 : (value >> 1) | (kind === 7 ? value & top : 0));
      this.calculate(8, this.operand, 0xffff);
      this.flags.carry = (value & (kind === 4 ? top : 1)) !== 0;
    }
    return kind === 4 || kind === 5 || kind === 7;
  }

  private jumpIf(isTaken: boolean, distance = this.signedByte()): void {
    if (isTaken) this.ip += distance;
  }

  private holds(condition: number): boolean {
    const { carry, zero, sign, overflow } = this.flags;
    return (
      [overflow, carry, zero, carry || zero, sign, false, sign !== overflow, zero || sign !== overflow][
        condition >> 1
      ] !==
      (condition % 2 === 1)
    );
  }

  private execute(opcode: number): boolean {
    const low = opcode & 7;
    this.isWide = (opcode & 1) === 1 || (opcode >= 0x40 && opcode < 0x60);
    if (opcode >= 0x88 && opcode <= 0x8b) {
      this.decode();
      this.set(
        opcode & 2 ? this.register : this.operand,
        this.get(opcode & 2 ? this.operand : this.register),
      );
    } else if (opcode < 0x40 && low < 4) {
      this.decode();
      this.calculate(
        opcode >> 3,
        opcode & 2 ? this.register : this.operand,
        this.get(opcode & 2 ? this.operand : this.register),
      );
    } else if (opcode < 0x40 && low < 6) {
      this.calculate(opcode >> 3, ~AX, this.immediate());
    } else if (opcode < 0x20 && low === 6) {
      this.push(this.segments[opcode >> 3]);
    } else if (opcode < 0x20 && opcode !== 0x0f) {
      this.segments[opcode >> 3] = this.pop();
    } else if (opcode >> 4 === 4) {
      this.count(~low, opcode >= 0x48);
    } else if (opcode >> 3 === 0x0a) {
      this.push(this.words[low]);
    } else if (opcode >> 3 === 0x0b) {
      this.words[low] = this.pop();
    } else if (opcode >> 4 === 7) {
      this.jumpIf(this.holds(opcode & 15));
    } else if (opcode >> 2 === 0x20) {
      this.calculate(this.decode(), this.operand, opcode === 0x83 ? this.signedByte() : this.immediate());
    } else if (opcode >> 3 === 0x12) {
      [this.words[AX], this.words[low]] = [this.words[low], this.words[AX]];
    } else if (opcode >> 4 === 0x0b) {
      this.set(~low, this.immediate(opcode >= 0xb8), opcode >= 0xb8);
    } else if (opcode >> 2 === 0x28) {
      const address = this.address(this.immediate(true), DS);
      this.set(opcode & 2 ? address : ~AX, this.get(opcode & 2 ? ~AX : address));
    } else if (opcode >> 2 === 0x34 || opcode >> 1 === 0x60) {
      return this.shift(this.decode(), opcode < 0xd0 ? this.byte() : opcode & 2 ? this.words[CX] & 255 : 1);
    } else {
      return this.executeRest(opcode);
    }
    return true;
  }

  private executeRest(opcode: number): boolean {
    const { words, segments } = this;
    const field = [0x84, 0x85, 0x86, 0x87, 0x8c, 0x8d, 0x8e, 0x8f, 0xc6, 0xc7, 0xfe, 0xff].includes(opcode)
      ? this.decode()
      : 0;
    const { operand, register } = this;
    if (opcode >> 1 === 0x42) {
      this.calculate(8, operand, this.get(register));
    } else if (opcode >> 1 === 0x43) {
      const value = this.get(operand);
      this.set(operand, this.get(register));
      this.set(register, value);
    } else if (opcode === 0x8c) {
      this.set(operand, segments[field & 3], true);
    } else if (opcode === 0x8d) {
      this.set(register, this.offset);
    } else if (opcode === 0x8e) {
      segments[field & 3] = this.get(operand, true);
    } else if (opcode === 0x8f) {
      this.set(operand, this.pop());
    } else if (opcode === 0x98) {
      words[AX] = (words[AX] << 24) >> 24;
    } else if (opcode >> 1 === 0x54) {
      this.calculate(8, ~AX, this.immediate());
    } else if (opcode >> 1 === 0x63) {
      this.set(operand, this.immediate());
    } else if (opcode === 0xc2 || opcode === 0xc3 || opcode === 0xca || opcode === 0xcb) {
      const dropped = this.isWide ? 0 : this.immediate(true);
      this.ip = this.pop();
      if (opcode >= 0xca) segments[CS] = this.pop();
      words[SP] += dropped;
    } else if (opcode === 0xcd) {
      this.bus.interrupt(this.byte());
    } else if (opcode === 0xe2) {
      this.jumpIf((--words[CX] & 0xffff) !== 0);
    } else if (opcode === 0xe3) {
      this.jumpIf(words[CX] === 0);
    } else if (opcode === 0xe8 || opcode === 0xe9) {
      const distance = this.immediate(true);
      if (opcode === 0xe8) this.push(this.ip);
      this.jumpIf(true, distance);
    } else if (opcode === 0xeb) {
      this.jumpIf(true);
    } else if (opcode >= 0xfe && field < 2) {
      this.count(operand, field === 1);
    } else if (opcode === 0xff && field === 6) {
      this.push(this.get(operand));
    }
    // CLI, STI and CLD change nothing here.
    else {
      return opcode >= 0xfa && opcode <= 0xfc;
    }
    return true;
  }
}
