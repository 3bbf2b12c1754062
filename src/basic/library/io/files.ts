// Opening and closing files, and asking about them.
import { fail, illegal, within } from '../../errors.ts';
import type { Machine } from '../../machine/machine.ts';
import { MODES, type Mode, OpenFile } from '../../machine/open-file.ts';
import { type Functions, type LibraryFunction, numberOf, type Statements, statement } from '../builtin.ts';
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

function openFile(
  machine: Machine,
  letter: string,
  number: number,
  path: string,
  length = USUAL_RECORD,
): OpenFile {
  const { disk, console, memory, clock } = machine;
  const mode = MODES.find(([first]) => first === letter.charAt(0).toUpperCase()) ?? fail('Bad file mode');
  if (number < 1 || number > 255) fail('Bad file name or number');
  if (length < 1) illegal();
  if (disk.open.has(number)) fail('File already open');
  if (disk.open.size >= MOST_OPEN) fail('Too many files');
  const isScreen = /^(SCRN:|CONS:|CON)$/i.test(path) && mode !== 'INPUT';
  const name = isScreen ? '' : disk.fileName(path);
  const known = mode === 'INPUT' ? disk.find(path) : mode !== 'OUTPUT' && disk.files.get(name);
  if (known && mode === 'APPEND') disk.checkClosed(known);
  const stored = isScreen ? { bytes: new Uint8Array(0), length: 0 } : known || disk.create(name);
  const file = new OpenFile(disk, mode, stored, length);
  if (isScreen) file.device = console;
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
  LOCK: statement(['int', 'long?', 'long?'], ({ disk }, number) => disk.file(number)),
  SEEK: statement(['int', 'long'], ({ disk }, number, where) => seek(disk.file(number), where)),
  'WIDTH #': statement(['int', 'int'], ({ disk }, number, width) => {
    disk.file(number).width = within(width, 1, 255) === 255 ? Number.POSITIVE_INFINITY : width;
  }),
};

function ofFile(read: (file: OpenFile) => number): LibraryFunction {
  return numberOf('long', ['int'], ({ disk }, number) => read(disk.file(number)));
}

/** A text file is counted in blocks, and one that is read has its first block at hand. */
function locationOf(file: OpenFile): number {
  if (file.mode === 'RANDOM' || file.mode === 'BINARY') return file.position / unitOf(file);
  const blocks = file.position / USUAL_RECORD;
  return file.mode === 'INPUT' ? Math.max(1, Math.ceil(blocks)) : Math.floor(blocks);
}

export const FILE_FUNCTIONS: Functions = {
  EOF: numberOf('integer', ['int'], ({ disk }, number) => {
    const file = disk.file(number, ['INPUT', 'RANDOM', 'BINARY']);
    const isAtEnd = file.mode === 'INPUT' ? file.peek() < 0 : file.isPastEnd;
    return isAtEnd ? -1 : 0;
  }),
  LOF: ofFile(({ stored }) => stored.length),
  LOC: ofFile(locationOf),
  SEEK: ofFile((file) => Math.floor(file.position / unitOf(file)) + 1),
  FILEATTR: numberOf('integer', ['int', 'int'], ({ disk }, number, which) => {
    const { mode } = disk.file(number);
    return within(which, 1, 2) === 1
      ? MODE_NUMBERS[mode]
      : TAKEN_HANDLES + [...disk.open.keys()].indexOf(number);
  }),
  FREEFILE: numberOf('integer', [], ({ disk }) => {
    let number = 1;
    while (disk.open.has(number)) number++;
    return number;
  }),
};
