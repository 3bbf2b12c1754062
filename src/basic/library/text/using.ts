// The formats of PRINT USING.
import { fail, illegal } from '../../errors.ts';
import type { Printer } from '../../machine/console.ts';
import { asSingle } from '../../machine/numbers.ts';
import type { NumberType } from '../../syntax/tree.ts';
import type { Typed } from '../builtin.ts';
import { digitsOf } from './numerals.ts';

const FIELD = /!|&|\\ *\\|(\+?)(?:(\*\*\$|\*\*|\$\$)|(?=#|\.#))([#,]*)(\.#*)?(\^{4,5})?/y;

/** The digits with `kept` of them left, rounded half up. A carry makes them one longer. */
function roundDigits(digits: string, kept: number): string {
  if (kept < 0) return '';
  const head = digits.slice(0, kept).padEnd(kept, '0');
  return digits.charCodeAt(kept) >= 53 ? String(BigInt(`0${head}`) + 1n).padStart(kept, '0') : head;
}

const MOST_DIGITS = 24;
/** A number that needs more places than this beyond its field's is shown with an exponent. */
const MOST_EXTRA = 4;

interface Field {
  readonly width: number;
  readonly hasPlus: boolean;
  /** Such as `**` or `$$`. */
  readonly fill: string;
  /** The signs before the point, and those from it on. */
  readonly before: string;
  readonly after: string;
  readonly carets: number;
  /** A sign after the number. */
  readonly trailing: string;
}

/** The digits before the point, those after it, and the exponent. */
type Parts = [front: string, back: string, exponent: string];

function plainParts({ before }: Field, decimals: number, value: number): Parts {
  const { digits, point } = digitsOf(value, 'double');
  const kept = roundDigits(digits, point + decimals).padStart(decimals, '0');
  const front = kept.slice(0, kept.length - decimals);
  return [
    before.includes(',') ? front.replace(/\B(?=(\d{3})+$)/g, ',') : front,
    kept.slice(front.length),
    '',
  ];
}

function scientificParts(field: Field, decimals: number, value: number, type: NumberType): Parts {
  const { hasPlus, fill, before, carets, trailing } = field;
  const { digits, point } = digitsOf(value, 'double');
  // Without a sign of its own, the field keeps its first place for a minus.
  const room = fill.length - Number(fill.endsWith('$')) + before.length - Number(!hasPlus && !trailing);
  const places = Math.max(decimals > 0 ? 0 : 1, room);
  const kept = roundDigits(digits, places + decimals);
  const power = digits === '' ? 0 : point - places + kept.length - places - decimals;
  const size = String(Math.abs(power)).padStart(carets - 2, '0');
  const shown = size.length > carets - 2 ? `%${size.slice(2)}` : size;
  const exponent = (type === 'double' ? 'D' : 'E') + (power < 0 ? '-' : '+') + shown;
  return [digits === '' ? '' : kept.slice(0, places), kept.slice(places, places + decimals), exponent];
}

function formatNumber(field: Field, value: number, type: NumberType): string {
  const { width, hasPlus, fill, before, after, carets, trailing } = field;
  const decimals = Math.max(0, after.length - 1);
  if (before.length + decimals > MOST_DIGITS) illegal();
  const [front, back, exponent] =
    carets > 0 ? scientificParts(field, decimals, value, type) : plainParts(field, decimals, value);
  const plus = hasPlus || trailing === '+' ? '+' : '';
  const sign = value < 0 ? '-' : plus;
  const lead = (trailing ? '' : sign) + (fill.endsWith('$') ? '$' : '');
  const rest = (after ? `.${back}` : '') + exponent + (trailing ? sign || ' ' : '');
  const zero = lead.length + rest.length < width ? '0' : '';
  const shown = lead + (front || zero) + rest;
  if (shown.length <= width) return shown.padStart(width, fill.startsWith('*') ? '*' : ' ');
  if (carets > 0 || shown.length - width <= MOST_EXTRA) return `%${shown}`;
  return `%${formatNumber({ ...field, width: width + 4, carets: 4 }, value, type).replace('%', '')}`;
}

/** A format, and how far it has been used. It starts again for as long as values come. */
interface Format {
  readonly text: string;
  at: number;
}

function fieldAt({ text, at }: Format): RegExpExecArray | null {
  FIELD.lastIndex = at;
  return FIELD.exec(text);
}

/** The text up to the next field, or to the end. */
function takeLiteral(format: Format): string {
  const { text } = format;
  let literal = '';
  while (format.at < text.length && !fieldAt(format)) {
    if (text[format.at] === '_' && format.at + 1 < text.length) format.at += 1;
    literal += text[format.at++];
  }
  return literal;
}

function takeField(format: Format, item: Typed): string {
  const [whole, plus, fill = '', before, after = '', carets = ''] = fieldAt(format) ?? illegal();
  format.at += whole.length;
  if (/^[!&\\]/.test(whole) !== (item.type === 'string')) fail('Type mismatch');
  if (item.type === 'string')
    return whole === '&' ? item.value : item.value.slice(0, whole.length).padEnd(whole.length);
  const trailing = !plus && /[-+]/.test(format.text.charAt(format.at)) ? format.text[format.at++] : '';
  const width = whole.length + trailing.length;
  const field = { width, hasPlus: plus !== '', fill, before, after, carets: carets.length, trailing };
  return formatNumber(field, item.type === 'single' ? asSingle(item.value) : item.value, item.type);
}

export function printUsing(printer: Pick<Printer, 'write'>, format: Format, item: Typed): void {
  if (format.at === format.text.length) format.at = 0;
  printer.write(takeLiteral(format));
  printer.write(takeField(format, item));
  printer.write(takeLiteral(format));
}
