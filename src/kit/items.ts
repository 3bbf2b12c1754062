// What PRINT makes of a value, by the BASIC machine's own code.
import { Fault } from '../basic/errors.ts';
import { numberText } from '../basic/library/text/numerals.ts';
import { printUsing } from '../basic/library/text/using.ts';
import { asSingle } from '../basic/machine/numbers.ts';

type Item = string | number;

function typed(item: Item): Parameters<typeof printUsing>[2] {
  if (typeof item === 'string') return { type: 'string', value: item };
  if (typeof item === 'number') return { type: 'single', value: asSingle(item) };
  throw new TypeError(`BASIC prints a string or a number, not ${item}.`);
}

/** Where QBasic would stop with an error, a port gets one of JavaScript's. */
function withOwnErrors(given: string, action: () => string): string {
  try {
    return action();
  } catch (error) {
    throw error instanceof Fault ? new RangeError(`${error.message}, in printing ${given}.`) : error;
  }
}

export function itemText(item: Item): string {
  return withOwnErrors(String(item), () => {
    const { type, value } = typed(item);
    return type === 'string' ? value : `${numberText(value, type)} `;
  });
}

export function textUsing(text: string, items: readonly Item[]): string {
  if (typeof text !== 'string' || items.length === 0)
    throw new TypeError('printUsing takes a format, and one value or more.');
  return withOwnErrors(`${items.join(', ')} using "${text}"`, () => {
    const parts: string[] = [];
    const format = { text, at: 0 };
    for (const item of items) printUsing({ write: (part) => parts.push(part) }, format, typed(item));
    return parts.join('');
  });
}
