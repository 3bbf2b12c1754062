// GET and PUT, and the variables that FIELD makes views of a record.
import { fail, illegal } from '../../errors.ts';
import type { Machine } from '../../machine/machine.ts';
import { bytesOf, type Memory, textOf } from '../../machine/memory.ts';
import type { OpenFile } from '../../machine/open-file.ts';
import { type Reference, sizeOf } from '../../machine/types.ts';
import { type Statements, statement } from '../builtin.ts';

export function unitOf({ mode, record }: OpenFile): number {
  return mode === 'RANDOM' ? record.length : 1;
}

export function seek(file: OpenFile, number: number): void {
  file.position = (number >= 1 ? number - 1 : fail('Bad record number')) * unitOf(file);
  file.isPastEnd = false;
}

/** Changes the record, and shows it in its fields. One that has been assigned to since is a view no more. */
function changeRecord({ memory, clock }: Machine, { fields, record }: OpenFile, change: () => void): void {
  const textAt = (offset: number, length: number): string => textOf(record.subarray(offset, offset + length));
  for (const [address, { offset, length }] of fields) {
    clock.spend(1 + (length >> 3));
    if (memory.strings[address >> 2] !== textAt(offset, length)) fields.delete(address);
  }
  change();
  for (const [address, { offset, length }] of fields) memory.setString(address, textAt(offset, length));
}

export function dropFields(machine: Machine, file: OpenFile): void {
  changeRecord(machine, file, () => undefined);
  for (const address of file.fields.keys()) machine.memory.setString(address, '');
}

/** What LSET, RSET and MID$ do: the text has the variable's length, and reaches the record that it may be a view of. */
export function overwrite(machine: Machine, variable: Reference, text: string): void {
  const { address } = variable;
  for (const file of machine.disk.open.values()) {
    if (variable.type !== 'string' || !file.fields.has(address)) continue;
    changeRecord(machine, file, () => {
      const field = file.fields.get(address);
      if (field) file.record.set(bytesOf(text), field.offset);
    });
  }
  machine.memory.write(variable, text);
}

function bytesIn(memory: Memory, { type, address }: Reference): Uint8Array {
  return memory.bytes.subarray(address, address + sizeOf(type));
}

/** In a random file, a string stands after its length. */
function putVariable({ memory }: Machine, file: OpenFile, variable: Reference): void {
  const text = variable.type === 'string' ? memory.strings[variable.address >> 2] : null;
  const header =
    text !== null && file.mode === 'RANDOM' ? String.fromCharCode(text.length & 255, text.length >> 8) : '';
  const bytes = text === null ? bytesIn(memory, variable) : bytesOf(header + text);
  if (file.mode === 'RANDOM' && bytes.length > file.record.length) fail('Bad record length');
  file.writeBytes(bytes);
}

/** Past the end of the file there are zeros. */
function readInto(file: OpenFile, target: Uint8Array): Uint8Array {
  if (file.mode === 'RANDOM' && target.length > file.record.length) fail('Bad record length');
  const bytes = file.readBytes(target.length);
  target.fill(0).set(bytes);
  return target;
}

function getVariable({ memory }: Machine, file: OpenFile, variable: Reference): void {
  const { type, address } = variable;
  if (type !== 'string') {
    readInto(file, bytesIn(memory, variable));
    return;
  }
  const [low, high] = file.mode === 'RANDOM' ? readInto(file, new Uint8Array(2)) : [];
  const length = file.mode === 'RANDOM' ? low + 256 * high : memory.strings[address >> 2].length;
  memory.setString(address, textOf(readInto(file, new Uint8Array(length))));
}

function transfer(
  ofVariable: (machine: Machine, file: OpenFile, variable: Reference) => void,
  ofRecord: (machine: Machine, file: OpenFile) => void,
): Statements[string] {
  return statement(['int', 'long?', 'variable?'], (machine, number, where, variable) => {
    const file = machine.disk.file(number, ['RANDOM', 'BINARY']);
    if (where !== undefined) seek(file, where);
    const { position, mode, fields, record } = file;
    if (mode === 'BINARY' && !variable) fail('Variable required');
    if (variable && fields.size > 0) fail('FIELD statement active');
    machine.memory.changes += 1;
    if (variable) ofVariable(machine, file, variable);
    else ofRecord(machine, file);
    if (mode === 'RANDOM') file.position = position + record.length;
    file.placeInRecord = 0;
  });
}

export const RECORD_STATEMENTS: Statements = {
  GET: transfer(getVariable, (machine, file) =>
    changeRecord(machine, file, () => readInto(file, file.record)),
  ),
  PUT: transfer(putVariable, (_, file) => file.writeBytes(file.record)),
  FIELD: statement(['int'], (machine, number) => {
    machine.disk.file(number, ['RANDOM']).fieldsEnd = 0;
    machine.channel = number;
  }),
  'FIELD item': statement(
    ['int', 'string'],
    ({ disk, memory, channel, clock }, length, { address }) => {
      const file = disk.file(channel, ['RANDOM']);
      const offset = file.fieldsEnd;
      if (length < 0) illegal();
      if (offset + length > file.record.length) fail('FIELD overflow');
      clock.spendOnEach(length);
      for (const { fields } of disk.open.values()) fields.delete(address);
      file.fields.set(address, { offset, length });
      file.fieldsEnd += length;
      memory.setString(address, textOf(file.record.subarray(offset, offset + length)));
    },
    ([, variable]) => variable === 'string',
  ),
};
