// Numbers as text, and text as numbers.
import { fail } from '../../errors.ts';
import { asDouble, asSingle } from '../../machine/numbers.ts';
import type { NumberType } from '../../syntax/tree.ts';

/** The significant digits of a number's size, and how many of them stand before the point. */
export function digitsOf(value: number, type: NumberType): { digits: string; point: number } {
  const size = Math.abs(type === 'single' ? asSingle(value) : asDouble(value));
  const [mantissa, exponent] = size.toExponential(type === 'single' ? 6 : 15).split('e');
  return {
    digits: mantissa.replace('.', '').replace(/0+$/, ''),
    point: size === 0 ? 0 : Number(exponent) + 1,
  };
}

/** As STR$ gives it. The plain form is used while it takes no more digits than the type has: .0000001 but 1E-08. */
export function numberText(value: number, type: NumberType): string {
  const sign = value < 0 ? '-' : ' ';
  if (Number.isInteger(value) && Math.abs(value) < (type === 'single' ? 1e7 : 1e15)) {
    return sign + Math.abs(value);
  }
  const { digits, point } = digitsOf(value, type);
  const most = type === 'single' ? 7 : 16;
  if (digits === '') return ' 0';
  if (point <= 0 && digits.length - point <= most) return `${sign}.${'0'.repeat(-point)}${digits}`;
  const split = (at: number): string =>
    sign + digits.slice(0, at).padEnd(at, '0') + (digits.length > at ? `.${digits.slice(at)}` : '');
  if (point > 0 && point <= most) return split(point);
  return `${split(1)}${type === 'single' ? 'E' : 'D'}${point > 0 ? '+' : '-'}${String(Math.abs(point - 1)).padStart(2, '0')}`;
}

const DECIMAL = /^([-+]?\d*\.?\d*)(?:[ED]([-+]?\d*))?([%&!#]?)/i;
const BASED = /^&(?:H([-+]?)([\dA-F]*)|O?([-+]?)([0-7]*))([%&]?)/i;
const WHOLE_LIMITS: Readonly<Record<string, number>> = { '%': 2 ** 15, '&': 2 ** 31 };

function readBased([found, hexSign, hex, octalSign, octal, sign]: string[]): {
  value: number;
  length: number;
} {
  const bits = Number.parseInt(`0${hex ?? octal}`, hex === undefined ? 8 : 16);
  if (bits > 0xffffffff) fail('Overflow');
  const value = bits > 0xffff || sign === '&' ? bits | 0 : (bits << 16) >> 16;
  return { value: (hexSign ?? octalSign) === '-' ? 0 - value : value, length: found.length };
}

function readDecimal([found, mantissa, exponent, sign]: string[]): { value: number; length: number } {
  // An exponent with no digits spoils the number: VAL("3 eggs") is 0.
  const value = asDouble(Number(`${mantissa}e${exponent ?? 0}`) || 0);
  const isWhole = /^[-+]?\d+[%&]$/.test(found) && Math.abs(value) < WHOLE_LIMITS[sign];
  if (sign in WHOLE_LIMITS && found !== sign && !isWhole) fail('Type mismatch');
  return { value, length: found.length };
}

/** Reads as much of a number as there is, as VAL does. Spaces in a decimal one count for nothing. */
export function readNumber(text: string): { value: number; isAll: boolean } {
  const trimmed = text.replace(/^[ \t\r\n]+/, '');
  const based = BASED.exec(trimmed);
  const whole = based ? trimmed : trimmed.replace(/[ \t\n]/g, '');
  const { value, length } = based ? readBased(based) : readDecimal(DECIMAL.exec(whole) ?? []);
  return { value, isAll: length === whole.length };
}
