import { callFar } from '../../../pc/cpu/call.ts';
import { Cpu } from '../../../pc/cpu/cpu.ts';
import { callMouse } from '../../../pc/mouse.ts';
import { unsupported } from '../../errors.ts';
import type { Machine } from '../../machine/machine.ts';
import { DATA_SEGMENT, DATA_START, SPARE_START } from '../../machine/memory.ts';
import type { Base } from '../../machine/stack.ts';
import { perMachine } from '../builtin.ts';
import { peek, poke } from './bios.ts';

const MOST_INSTRUCTIONS = 100_000;
/** Room for the routine's own pushes. */
const STACK_BYTES = 256;

function interrupt(machine: Machine, cpu: Cpu, number: number): void {
  const { words } = cpu;
  const registers = { ax: words[0], cx: words[1], dx: words[2], bx: words[3] };
  const result = number === 0x33 ? callMouse(machine.mouse, machine.video, registers) : 'unknown';
  if (result === 'unknown') {
    unsupported(
      `INT ${number.toString(16).toUpperCase()}h with AX = ${words[0].toString(16).toUpperCase()}h`,
    );
  }
  if (result === 'idle') machine.lookAtMouse(words[3]);
  words[0] = registers.ax;
  words[1] = registers.cx;
  words[2] = registers.dx;
  words[3] = registers.bx;
}

const cpuOf = perMachine((machine) => {
  const { bytes } = machine.memory;
  const cpu: Cpu = new Cpu({
    read: (address) => (address < DATA_START ? peek(machine, address) : bytes[address]),
    write(address, value) {
      if (address >= DATA_START && address < SPARE_START) bytes[address] = value;
      else poke(machine, address, value);
    },
    interrupt: (number) => interrupt(machine, cpu, number),
  });
  return cpu;
});

/** The routine gets the offset of each argument that has been passed, and returns with RETF. */
export function runMachineCode(machine: Machine, parameters: readonly Base[], entry: number): void {
  const { stack, segment, clock } = machine;
  stack.enter({ frame: { at: 0 }, size: STACK_BYTES }, parameters, 0, []);
  const args = parameters.map(({ at }) => at - DATA_START);
  const call = { segment, entry, dataSegment: DATA_SEGMENT, stack: stack.top - DATA_START, args };
  try {
    const { executed, failure } = callFar(cpuOf(machine), call, MOST_INSTRUCTIONS);
    clock.spend(executed >> 3);
    if (failure) unsupported(failure);
  } finally {
    stack.leave();
  }
}
