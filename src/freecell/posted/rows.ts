// The lines of a posted board, each with its label and with where its words stand.
import type { Line } from '../../input/text.ts';

export interface Word {
  readonly text: string;
  /** The offset just past it. */
  readonly end: number;
  /** How many tabs, commas or bars stand before it. */
  readonly field: number;
}

export interface Row {
  readonly line: number;
  readonly label: 'foundations' | 'cells' | 'column' | 'ruler' | 'remark' | null;
  /** The column that its label names, from 1. */
  readonly column: number;
  readonly words: Word[];
}

const LABEL =
  /^\s*(?:(?:(FOUNDATIONS?|FOUNDS|HOME)|(FREE ?CELLS|CELLS|FC)|(?:COL(?:UMN)? ?)?([1-8])?) ?:|([1-8])[.)])/;
/** A comment, a ruled line, or a heading above the columns. */
const REMARK = /^(#|\/\/|[-=_+| ]+$|(columns|cascades|tableau|rows) ?:?$)/i;
const RULER = /^(-- ){7}--$|^1 2 3 4 5 6 7 8$/;
/** fc-solve draws the cells and the foundations on one line, with no label. */
const FOUNDATIONS = /(?:^| )[A-Z]-\w{1,2}( [A-Z]-\w{1,2}){3}(?= *$)/;
/** The space before the next row on the same line. One between a label and its colon is none. */
const ROW_BREAK = /(COL|[1-8](?= :$)|CELLS|FOUNDATIONS)? (?=:)| (?=FREECELLS:|FC:)/g;
const SIGNS = '♥♦♣♠♡♢♧♤❤';
const WORD = new RegExp(`[\\t,;|]|(?:[\\dAJQKT]{1,2} )?[${SIGNS}]|[^\\s,;|"'[\\]${SIGNS}]+[${SIGNS}]?`, 'g');

function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  let field = 0;
  for (const { 0: found, index } of text.matchAll(WORD)) {
    if ('\t,;|'.includes(found)) field += 1;
    else words.push({ text: found.replace(' ', ''), end: index + found.length, field });
  }
  return words;
}

/** Splits at labels too, because a chat program may have joined the lines. */
export function rowsOf(lines: readonly Line[]): Row[] {
  const indent = lines.reduce(
    (least, { text, spaced = text }) => Math.min(least, text ? spaced.search(/[^ ]/) : least),
    80,
  );
  return lines.flatMap(({ number, text, spaced = text }): Row[] => {
    const row = (label: Row['label'], rest: string, column = 0): Row => ({
      line: Math.max(1, number),
      label,
      column,
      words: wordsIn(rest),
    });
    const upper = spaced.slice(indent).toUpperCase();
    if (RULER.test(text)) return [row('ruler', upper)];
    if (REMARK.test(text)) return [row('remark', '')];
    if (!LABEL.test(upper)) {
      const homes = FOUNDATIONS.exec(upper);
      return homes
        ? [row('cells', upper.slice(0, homes.index)), row('foundations', homes[0])]
        : [row(null, upper)];
    }
    return upper
      .trimStart()
      .replace(ROW_BREAK, (whole, label) => (label ? whole : '\n'))
      .split('\n')
      .map((part) => {
        const [whole = '', homes, cells, number = 0, listed = number] = LABEL.exec(part) ?? [];
        const rest = part.slice(whole.length);
        if (homes) return row('foundations', rest);
        return cells ? row('cells', rest) : row('column', rest, Number(listed));
      });
  });
}
