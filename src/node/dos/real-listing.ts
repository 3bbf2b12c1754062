// The listing in real QBasic, as a side of `verify`. A batch runs to its end there, and is then played back.
import type { Source } from '../../basic/source.ts';
import type { Side } from '../../listing/sides.ts';
import { onLines } from '../../listing/solit-program.ts';
import type { Batch, Case } from '../../listing/verify/cases.ts';
import { type Listing, ListingStopped } from '../../listing/verify/lockstep.ts';
import { biosMode } from '../../pc/modes.ts';
import { dacColour } from '../../pc/palette.ts';
import type { Cell } from '../../pc/screen.ts';
import { allCards } from '../../table/stacks.ts';
import { POSITION_SET, swapHardware, withPositions } from './hardware.ts';
import { runInQBasic } from './real-run.ts';

const BSAVE_HEADER = 7;
const SECONDS = 600;

/** Each wait adds the visible page, the palette and the arrays to one file, and takes its click from another. */
function hardwareFor({ deal, lines }: Case): Record<string, string> {
  return {
    Pause: '',
    Tone: '',
    AskDeal: `STATIC dealt&: AskDeal& = ${deal} + dealt&: dealt& = dealt& + 1`,
    WaitClick: `STATIC ready%
IF ready% = 0 THEN ready% = 1: OPEN "CLICKS.TXT" FOR INPUT AS #1: OPEN "SIDES.BIN" FOR BINARY AS #2
DEF SEG = &HB800: BSAVE "PAGE.BSV", 0, ${lines * 160}: DEF SEG
OPEN "PAGE.BSV" FOR BINARY AS #3: side$ = INPUT$(${BSAVE_HEADER + lines * 160}, 3): CLOSE #3
PUT #2, , side$: side$ = ""
FOR i% = 0 TO 15
  j% = INP(&H3DA): OUT &H3C0, i% + 32: OUT &H3C7, INP(&H3C1)
  side$ = side$ + CHR$(INP(&H3C9)) + CHR$(INP(&H3C9)) + CHR$(INP(&H3C9))
NEXT i%
FOR i% = 1 TO 13
  side$ = side$ + MKI$(ptrs(i%))
  FOR j% = 1 TO ptrs(i%): side$ = side$ + MKI$(stacks(i%, j%)): NEXT j%
NEXT i%
PUT #2, , side$
IF EOF(1) THEN CLOSE : SYSTEM
INPUT #1, row%, column%
  IF row% > 0 THEN EXIT SUB
  FOR i% = 1 TO 13
    INPUT #1, ptrs(i%)
    FOR j% = 1 TO ptrs(i%): INPUT #1, stacks(i%, j%): NEXT j%
  NEXT i%`,
  };
}

export interface RealSide extends Side {
  /** The BSAVE file. */
  readonly dump: Buffer;
}

function readSides(file: Buffer, { lines }: Case, { codePage }: Source): RealSide[] {
  const sides: RealSide[] = [];
  let at = 0;
  const take = (length: number): Buffer => {
    at += length;
    return file.subarray(at - length, at);
  };
  const takeNumber = (): number => take(2).readInt16LE();
  while (at < file.length) {
    const dump = take(BSAVE_HEADER + 160 * lines);
    const palette = Array.from({ length: 16 }, () => dacColour(take(3)));
    const cards = Array.from({ length: 13 }, () => Array.from({ length: takeNumber() }, takeNumber));
    const bytes = Uint8Array.from(dump.subarray(BSAVE_HEADER));
    sides.push({ dump, cards, screen: { ...biosMode(80, lines), codePage, palette, bytes } });
  }
  return sides;
}

/** The numbers that the swapped WaitClick reads, a line at a time. */
function inputOf({ position, clicks }: Case): number[][] {
  const stacks = position ? allCards(position).map((cards) => [cards.length, ...cards]) : [];
  const numbersOf = ({ row, column }: Cell): number[] => [row, column];
  return [...(position ? [numbersOf(POSITION_SET)] : []), ...stacks, ...clicks.map(numbersOf)];
}

/** What real QBasic shows at the deal, and after each position and click. There are fewer if it stopped. */
export async function realSides(
  qbasic: Uint8Array,
  source: Source,
  batch: Batch,
): Promise<{ sides: RealSide[]; error: string | null }> {
  const [test] = batch;
  const bodies = hardwareFor(test);
  const text = swapHardware(withPositions(onLines(source, test.lines).text), (name) => bodies[name]);
  const clicks = batch
    .flatMap(inputOf)
    .map((numbers) => `${numbers}\r\n`)
    .join('');
  const { written, error } = await runInQBasic(
    qbasic,
    { ...source, text },
    {
      inputs: [],
      seconds: SECONDS,
      disk: new Map([['CLICKS.TXT', Buffer.from(clicks)]]),
      isFullSpeed: true,
      wanted: 'SIDES.BIN',
    },
  );
  return { sides: written ? readSides(written, test, source) : [], error };
}

export function realListing(qbasic: Uint8Array, source: Source): Listing {
  return {
    statements: [],
    async start(batch) {
      const { sides, error } = await realSides(qbasic, source, batch);
      let made = 0;
      const step = async (): Promise<void> => {
        made += 1;
      };
      return {
        side(): Side {
          if (made < sides.length) return sides[made];
          throw new ListingStopped(error ?? 'The listing does not ask for the next click');
        },
        click: step,
        setPosition: step,
      };
    },
  };
}
