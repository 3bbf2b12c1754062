// The devices that OPEN takes in place of a file, and WIDTH, which sets how wide they are.
import { fail, illegal, unsupported, within } from '../../errors.ts';
import type { Printer } from '../../machine/console.ts';
import { checkNoPort } from '../../machine/disk.ts';
import type { Machine } from '../../machine/machine.ts';
import { asInteger } from '../../machine/numbers.ts';
import { DEVICES, type Device, type Mode } from '../../machine/open-file.ts';
import { type Statements, statement } from '../builtin.ts';
import { setSize } from './screen.ts';
import { teletype } from './teletype.ts';

/** The width that means that rows have no end. */
const ENDLESS = 255;

const MODES_OF: Readonly<Record<Device, readonly [usual: Mode, ...others: Mode[]]>> = {
  'SCRN:': ['OUTPUT', 'RANDOM'],
  'CONS:': ['OUTPUT'],
  'KYBD:': ['INPUT'],
};

/** What follows the colon does not count. */
export function deviceAt(path: string): Device | undefined {
  return DEVICES.find((device) => path.slice(0, device.length).toUpperCase() === device);
}

/** A device works in one mode, whichever it was opened in. */
export function modeOf(device: Device, wanted: Mode): Mode {
  const modes = MODES_OF[device];
  return modes.includes(wanted) ? modes[0] : fail('Bad file mode');
}

/** DOS has devices of its own, which stand in every folder and with any ending. This gives where their bytes go. */
export function dosDeviceAt(machine: Machine, name: string, mode: Mode): ((text: string) => void) | null {
  const stem = name.slice(name.lastIndexOf('\\') + 1).split('.')[0];
  if (stem === 'NUL') return () => undefined;
  if (stem !== 'CON') return null;
  if (mode !== 'OUTPUT' && mode !== 'APPEND') unsupported(`The device CON FOR ${mode}`);
  return (text) => teletype(machine, text);
}

/** SCRN: shares the cursor of PRINT, but has a width of its own. */
function screenPrinter({ console }: Machine): Printer {
  const margin = Math.min(console.deviceWidth, console.width);
  return {
    get column(): number {
      return console.column;
    },
    width: console.deviceWidth === ENDLESS ? Number.POSITIVE_INFINITY : margin,
    write: (text) => console.write(text, margin),
    newLine: () => console.newLine(),
  };
}

/** CONS: counts no columns, so a comma always gives a whole zone of spaces. */
function dosPrinter(machine: Machine): Printer {
  return {
    column: 1,
    width: Number.POSITIVE_INFINITY,
    write: (text) => teletype(machine, text),
    newLine: () => teletype(machine, '\r\n'),
  };
}

export function printerAt(machine: Machine, number: number): Printer {
  const file = machine.disk.file(number, ['OUTPUT', 'APPEND', 'RANDOM']);
  if (file.device === 'SCRN:') return screenPrinter(machine);
  return file.device === 'CONS:' ? dosPrinter(machine) : file;
}

function setDeviceWidth(machine: Machine, device: Device, width: number): void {
  within(width, 1, ENDLESS);
  if (device === 'KYBD:') illegal();
  if (device !== 'SCRN:') return;
  if (width === 40 || width === 80) setSize(machine, width, machine.video.rows);
  machine.console.deviceWidth = width;
}

export const DEVICE_STATEMENTS: Statements = {
  WIDTH: statement(['value?', 'int?'], (machine, first, second) => {
    const { columns, rows } = machine.video;
    if (first?.type === 'string') {
      checkNoPort(first.value);
      setDeviceWidth(machine, deviceAt(first.value) ?? illegal(), second ?? illegal());
    } else {
      setSize(machine, asInteger(first?.value ?? columns), second ?? rows);
    }
  }),
  'WIDTH #': statement(['int', 'int'], (machine, number, width) => {
    const file = machine.disk.file(number);
    if (file.device) setDeviceWidth(machine, file.device, width);
    else file.width = within(width, 1, ENDLESS) === ENDLESS ? Number.POSITIVE_INFINITY : width;
  }),
};
