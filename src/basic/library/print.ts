import type { Code } from '../compile/code.ts';
import type { Printer } from '../machine/console.ts';
import type { Machine } from '../machine/machine.ts';
import type { Expression, Print } from '../syntax/tree.ts';
import type { Args, Statements } from './args.ts';
import { numberText } from './numerals.ts';
import { Format } from './using.ts';

const ZONE = 14;

/** An item that does not fit in the rest of the row starts a new one. */
function printItem(printer: Printer, text: string): void {
  const { column } = printer;
  if (column > 1 && text !== '' && column + text.length > printer.width + 1) printer.newLine();
  printer.write(text);
}

function nextZone(printer: Printer): void {
  const column = printer.column > printer.width ? 1 : printer.column;
  const gap = ZONE - ((column - 1) % ZONE);
  if (column + gap + ZONE > printer.width + 1) printer.newLine();
  else printer.write(' '.repeat(gap));
}

function tab(printer: Printer, wanted: number): void {
  const column = ((Math.max(1, wanted) - 1) % printer.width) + 1;
  if (column < printer.column) printer.newLine();
  printer.write(' '.repeat(column - printer.column));
}

function printerFor(args: Args, hasFile: boolean): () => Printer {
  const { machine } = args;
  const code = hasFile && args.compiler.settle(args.number());
  return () => {
    machine.memory.changes += 1;
    if (!code) return machine.console;
    const file = machine.disk.file(Math.round(Number(code.get())), 'OARB');
    return file.device ?? file;
  };
}

function itemText(code: Code): () => string {
  return code.type === 'string' ? code.get : () => `${numberText(code.get(), code.type)} `;
}

/** Long text costs the time of several statements, so that no tick takes long. */
function charge(machine: Machine, text: string): string {
  machine.left -= text.length >> 5;
  return text;
}

/** Each item is an op of its own, so what stands before an error is printed. */
export function compilePrint({ file, items }: Print, argsOf: (list: readonly Expression[]) => Args): void {
  const base = argsOf(file ? [file] : []);
  const { compiler, machine } = base;
  const printer = printerFor(base, file !== null);
  let using: { format: Format } | null = null;
  let endsLine = true;
  for (const [at, item] of items.entries()) {
    const state = using;
    const isMove =
      typeof item === 'object' && item.kind === 'name' && (item.name === 'TAB' || item.name === 'SPC');
    endsLine = typeof item === 'object' && !isMove;
    if (item === ',' && !state) base.run(() => nextZone(printer()));
    if (typeof item === 'string') continue;
    const args = argsOf(isMove ? (item.args ?? []) : [item]);
    if (isMove) {
      const get = args.finish(args.int());
      base.run(
        item.name === 'TAB'
          ? () => tab(printer(), get())
          : () => printer().write(' '.repeat(Math.max(0, get()) % printer().width)),
      );
    } else if (items[at - 1] === 'USING') {
      const get = args.text();
      const fresh = { format: new Format('') };
      using = fresh;
      base.run(() => Object.assign(fresh, { format: new Format(get()) }));
    } else if (state) {
      const code = args.code();
      base.run(() => printer().write(charge(machine, state.format.show(code.get(), code.type).join(''))));
    } else {
      const get = itemText(args.code());
      compiler.emit((next) => () => {
        printItem(printer(), charge(machine, get()));
        return next;
      });
    }
  }
  const last = using;
  if (last) base.run(() => printer().write(last.format.literal()));
  if (endsLine) base.run(() => printer().newLine());
}

export const PRINT_STATEMENTS: Statements = {
  WRITE(args) {
    const printer = printerFor(args, args.words.includes('#'));
    const codes = args.rest(() => args.optional(args.code)).filter((code) => code !== null);
    args.run(() => {
      const texts = codes.map((code) =>
        code.type === 'string' ? `"${code.get()}"` : numberText(code.get(), code.type).trim(),
      );
      printer().write(charge(args.machine, texts.join(',')));
      printer().newLine();
    });
  },
};
