// The steps of PRINT and WRITE.
import type { Printer } from '../../machine/console.ts';
import type { Machine } from '../../machine/machine.ts';
import { type Statements, statement } from '../builtin.ts';
import { numberText } from '../text/numerals.ts';
import { printUsing } from '../text/using.ts';
import { printerAt } from './devices.ts';

const ZONE = 14;

function printerOf({ printer, memory }: Machine): Printer {
  memory.changes += 1;
  return printer;
}

/** An item that does not fit in the rest of the row starts a new one. */
function printItem(printer: Printer, text: string): void {
  const { column } = printer;
  if (column > 1 && text !== '' && column + text.length > printer.width + 1) printer.newLine();
  printer.write(text);
}

function printSpaces(machine: Machine, count: number): void {
  machine.clock.spendOnEach(count);
  printerOf(machine).write(' '.repeat(count));
}

export const PRINT_STATEMENTS: Statements = {
  'PRINT #': statement(['int'], (machine, number) => {
    machine.printer = printerAt(machine, number);
  }),
  'PRINT USING': statement(['text'], (machine, text) => {
    machine.format = { text, at: 0 };
  }),
  'PRINT item': statement(['value'], (machine, item) => {
    const { format, clock } = machine;
    if (format) {
      clock.spend(format.text.length >> 2);
      printUsing(printerOf(machine), format, item);
    } else {
      printItem(
        printerOf(machine),
        item.type === 'string' ? item.value : `${numberText(item.value, item.type)} `,
      );
    }
  }),
  'WRITE item': statement(['value', 'text'], (machine, item, comma) => {
    const text = item.type === 'string' ? `"${item.value}"` : numberText(item.value, item.type).trim();
    printerOf(machine).write(text + comma);
  }),
  'PRINT zone': statement([], (machine) => {
    const printer = printerOf(machine);
    const gap = ZONE - ((printer.column - 1) % ZONE);
    if (printer.column + gap + ZONE > printer.width + 1) printer.newLine();
    else printSpaces(machine, gap);
  }),
  'PRINT TAB': statement(['int'], (machine, wanted) => {
    const printer = printerOf(machine);
    const column = ((Math.max(1, wanted) - 1) % printer.width) + 1;
    if (column < printer.column) printer.newLine();
    printSpaces(machine, column - printer.column);
  }),
  'PRINT SPC': statement(['int'], (machine, count) =>
    printSpaces(machine, Math.max(0, count) % machine.printer.width),
  ),
  'PRINT line': statement([], (machine) => {
    printerOf(machine).newLine();
    machine.endPrint();
  }),
  'PRINT end': statement([], (machine) => machine.endPrint()),
};
