// The formats of PRINT USING.
import { fail, illegal } from '../errors.ts';
import type { NumberType } from '../syntax/tree.ts';
import { digitsOf } from './numerals.ts';

const FIELD = /!|&|\\ *\\|(\+?)(?:(\*\*\$|\*\*|\$\$)|(?=#|\.#))([#,]*)(\.#*)?(\^{4,5})?/y;

/** The digits with `kept` of them left, rounded half up. A carry makes them one longer. */
function roundDigits(digits: string, kept: number): string {
  if (kept < 0) return '';
  const head = digits.slice(0, kept).padEnd(kept, '0');
  return digits.charCodeAt(kept) >= 53 ? String(BigInt(`0${head}`) + 1n).padStart(kept, '0') : head;
}

function formatNumber(
  [whole, plus, fill = '', before, after = '', carets = '']: readonly string[],
  trailing: string,
  value: number,
  type: NumberType,
): string {
  const decimals = Math.max(0, after.length - 1);
  if (before.length + decimals > 24) illegal();
  const { digits, point } = digitsOf(value, 'double');
  const sign = value < 0 ? '-' : plus || trailing === '+' ? '+' : '';
  const lead = (trailing ? '' : sign) + (fill.endsWith('$') ? '$' : '');
  const tail = trailing ? sign || ' ' : '';
  let front = '';
  let back = '';
  let exponent = '';
  if (carets) {
    // Without a sign of its own, the field keeps its first place for a minus.
    const places = Math.max(
      decimals > 0 ? 0 : 1,
      fill.length - Number(fill.endsWith('$')) + before.length - Number(!plus && !trailing),
    );
    const kept = roundDigits(digits, places + decimals);
    const power = digits === '' ? 0 : point - places + kept.length - places - decimals;
    front = digits === '' ? '' : kept.slice(0, places);
    back = kept.slice(places, places + decimals);
    exponent = `${type === 'double' ? 'D' : 'E'}${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(carets.length - 2, '0')}`;
  } else {
    const kept = roundDigits(digits, point + decimals).padStart(decimals, '0');
    front = kept.slice(0, kept.length - decimals);
    back = kept.slice(kept.length - decimals);
    if (before.includes(',')) front = front.replace(/\B(?=(\d{3})+$)/g, ',');
  }
  const width = whole.length + trailing.length;
  const rest = (after ? `.${back}` : '') + exponent + tail;
  const hasRoom = lead.length + rest.length < width || decimals === 0;
  const shown = lead + (front || (hasRoom ? '0' : '')) + rest;
  return shown.length > width ? `%${shown}` : shown.padStart(width, fill.startsWith('*') ? '*' : ' ');
}

/** One PRINT USING: it goes through its format again for as long as values come. */
export class Format {
  private readonly format: string;
  private at = 0;

  constructor(format: string) {
    this.format = format;
  }

  private field(): RegExpExecArray | null {
    FIELD.lastIndex = this.at;
    return FIELD.exec(this.format);
  }

  /** The text up to the next field, or to the end. */
  literal(): string {
    const { format } = this;
    let text = '';
    while (this.at < format.length && !this.field()) {
      if (format[this.at] === '_' && this.at + 1 < format.length) this.at += 1;
      text += format[this.at++];
    }
    return text;
  }

  /** The text before the next field, and the value in that field. */
  show(value: number | string, type: NumberType | 'string'): [string, string] {
    let before = this.literal();
    if (!this.field()) {
      this.at = 0;
      before += this.literal();
    }
    const found = this.field() ?? illegal();
    const [whole] = found;
    this.at += whole.length;
    const isText = /^[!&\\]/.test(whole);
    if (isText !== (type === 'string')) fail('Type mismatch');
    if (typeof value === 'string' || type === 'string') {
      return [
        before,
        whole === '&' ? String(value) : String(value).slice(0, whole.length).padEnd(whole.length),
      ];
    }
    const trailing = !found[1] && /[-+]/.test(this.format[this.at] ?? '') ? this.format[this.at++] : '';
    return [before, formatNumber(found, trailing, value, type)];
  }
}
