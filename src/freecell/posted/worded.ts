import type { Line } from '../../input/text.ts';
import { LETTERS } from '../notation.ts';

const WORDED =
  /Move (?:a|(\d{1,2})) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)|Move: (\w{2,4})\b/gi;

function letterOf(kind: string | undefined, index: string): string {
  if (!kind) return 'h';
  const letters = kind.toLowerCase() === 'stack' ? LETTERS.slice(0, 8) : LETTERS.slice(8, 12);
  return letters[Number(index)] ?? '?';
}

/** The moves of fc-solve's worded output in standard notation. The positions between them are passed over. */
export function wordedMoves(lines: readonly Line[]): Line[] {
  let at = -1;
  let lineEnd = 0;
  const text = lines.map((line) => line.text).join(' ');
  return [...text.matchAll(WORDED)].map((found) => {
    while (lineEnd <= found.index) lineEnd += lines[++at].text.length + 1;
    const [, count = '1', fromKind, from, toKind, to, standard] = found;
    const run = /stack/i.test(toKind) && /stack/i.test(fromKind) ? `v${Number(count).toString(16)}` : '';
    return {
      number: lines[at].number,
      text: standard ?? letterOf(fromKind, from) + letterOf(toKind, to) + run,
    };
  });
}
