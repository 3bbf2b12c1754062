// Opening and closing files, and asking about them.
import { fail, illegal, within } from '../../errors.ts';
import type { Disk } from '../../machine/disk.ts';
import type { Machine } from '../../machine/machine.ts';
import { type Device, MODES, type Mode, OpenFile } from '../../machine/open-file.ts';
import { type Functions, numberOf, type Statements, statement } from '../builtin.ts';
import { deviceAt, dosDeviceAt, modeOf } from './devices.ts';
import { dropFields, seek, unitOf } from './records.ts';

const USUAL_RECORD = 128;
/** DOS gives a program twenty handles, and five of them are taken. */
const MOST_OPEN = 15;
const TAKEN_HANDLES = 5;
const MODE_NUMBERS: Readonly<Record<Mode, number>> = {
  INPUT: 1,
  OUTPUT: 2,
  RANDOM: 4,
  APPEND: 8,
  BINARY: 32,
};

function filesWithHandles({ open }: Disk): OpenFile[] {
  return [...open.values()].filter(({ device }) => !device);
}

function storeless(disk: Disk, mode: Mode, length: number): OpenFile {
  return new OpenFile(disk, mode, { bytes: new Uint8Array(0), length: 0 }, length);
}

function openDevice(disk: Disk, device: Device, mode: Mode, length: number): OpenFile {
  const file = storeless(disk, modeOf(device, mode), length);
  file.device = device;
  return file;
}

function openThroughDos(machine: Machine, path: string, mode: Mode, length: number): OpenFile {
  const { disk } = machine;
  if (filesWithHandles(disk).length >= MOST_OPEN) fail('Too many files');
  const name = disk.fileName(path);
  const sink = dosDeviceAt(machine, name, mode);
  if (sink) {
    const file = storeless(disk, mode, length);
    file.sink = sink;
    return file;
  }
  const known = mode === 'INPUT' ? disk.find(path) : mode !== 'OUTPUT' && disk.files.get(name);
  if (known && mode === 'APPEND') disk.checkClosed(known);
  return new OpenFile(disk, mode, known || disk.create(name), length);
}

function openFile(
  machine: Machine,
  letter: string,
  number: number,
  path: string,
  length = USUAL_RECORD,
): OpenFile {
  const { disk, memory, clock } = machine;
  const mode = MODES.find(([first]) => first === letter.charAt(0).toUpperCase()) ?? fail('Bad file mode');
  const device = deviceAt(path);
  // A bad name is reported before a bad number.
  if (!device) disk.fullName(path);
  if (number < 1 || number > 255) fail('Bad file name or number');
  if (length < 1) illegal();
  if (disk.open.has(number)) fail('File already open');
  const file = device ? openDevice(disk, device, mode, length) : openThroughDos(machine, path, mode, length);
  clock.spendOnEach(length);
  memory.changes += 1;
  disk.open.set(number, file);
  return file;
}

function closeFile(machine: Machine, number: number): void {
  const file = machine.disk.open.get(number);
  if (file) dropFields(machine, file);
  machine.disk.open.delete(number);
}

export const FILE_STATEMENTS: Statements = {
  OPEN: statement(['text', 'text', 'text', 'int', 'int?'], (machine, path, mode, access, number, length) => {
    openFile(machine, mode, number, path, length).access = access || 'READWRITE';
  }),
  'OPEN by letter': statement(['text', 'int', 'text', 'int?'], openFile),
  CLOSE: statement(['int'], closeFile),
  RESET: statement([], (machine) => {
    for (const number of machine.disk.open.keys()) closeFile(machine, number);
  }),
  /** No other program shares the disk, so a lock only needs its file to be open. */
  LOCK: statement(['int', 'long?', 'long?'], ({ disk }, number) => {
    if (disk.file(number).device) fail('Permission denied');
  }),
  SEEK: statement(['int', 'long'], ({ disk }, number, where) => {
    const file = disk.file(number);
    if (!file.device) seek(file, where);
  }),
};

/** A device has no length and no end. */
function measurable(disk: Disk, number: number): OpenFile {
  const file = disk.file(number);
  if (file.device === 'CONS:') fail('Bad file mode');
  return file.device ? illegal() : file;
}

/** A text file is counted in blocks, and one that is read has its first block at hand. */
function locationOf(file: OpenFile): number {
  if (file.mode === 'RANDOM' || file.mode === 'BINARY') return file.position / unitOf(file);
  const blocks = file.position / USUAL_RECORD;
  return file.mode === 'INPUT' ? Math.max(1, Math.ceil(blocks)) : Math.floor(blocks);
}

export const FILE_FUNCTIONS: Functions = {
  EOF: numberOf('integer', ['int'], ({ disk }, number) => {
    const file = measurable(disk, number);
    if (file.mode === 'OUTPUT' || file.mode === 'APPEND') fail('Bad file mode');
    const isAtEnd = file.mode === 'INPUT' ? file.peek() < 0 : file.isPastEnd;
    return isAtEnd ? -1 : 0;
  }),
  LOF: numberOf('long', ['int'], ({ disk }, number) => measurable(disk, number).stored.length),
  LOC: numberOf('long', ['int'], ({ disk }, number) => locationOf(measurable(disk, number))),
  SEEK: numberOf('long', ['int'], ({ disk }, number) => {
    const file = disk.file(number);
    return file.device ? 0 : Math.floor(file.position / unitOf(file)) + 1;
  }),
  FILEATTR: numberOf('integer', ['int', 'int'], ({ disk }, number, which) => {
    const file = disk.file(number);
    if (within(which, 1, 2) === 1) return MODE_NUMBERS[file.mode];
    return file.device ? 0 : TAKEN_HANDLES + filesWithHandles(disk).indexOf(file);
  }),
  FREEFILE: numberOf('integer', [], ({ disk }) => {
    let number = 1;
    while (disk.open.has(number)) number++;
    return number;
  }),
};
