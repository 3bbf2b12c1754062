import { routinesOf } from '../../listing/routines.ts';
import { BARE_CELL, takesPositions } from '../../listing/solit-program.ts';
import type { Cell } from '../../pc/screen.ts';

/** The listing with the body of each hardware procedure replaced. Other lines keep their numbers. */
export function swapHardware(source: string, bodyFor: (name: string) => string | undefined): string {
  const lines = source.split(/\r?\n/);
  for (const { name, first, isHardware } of routinesOf(lines.join('\n'))) {
    const body = isHardware ? bodyFor(name) : undefined;
    if (body === undefined) continue;
    const end = lines.findIndex((text, at) => at >= first && /^END (SUB|FUNCTION)/i.test(text));
    lines.fill('', first, end)[first] = body;
  }
  return lines.join('\n');
}

/** What a swapped WaitClick gives once it has set the arrays. */
export const POSITION_SET: Cell = { row: 0, column: 0 };

/** The listing with a main loop that takes POSITION_SET as the sign to draw the table anew. */
export function withPositions(text: string): string {
  if (!takesPositions({ text })) return text;
  const { row, column } = BARE_CELL;
  return text.replace(
    /^ *WaitClick +(\S+), *(\S+) *$/im,
    (call, itsRow, itsColumn) =>
      `${call}: IF ${itsRow} = 0 THEN source% = 0: GOSUB layout: ${itsRow} = ${row}: ${itsColumn} = ${column}`,
  );
}
