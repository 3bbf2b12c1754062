// Which line of the listing makes a difference, and which of the port is its twin.
import type { Program } from '../../basic/program.ts';
import type { Source } from '../../basic/source.ts';
import { offsetOf } from '../../pc/screen.ts';
import { layoutFor } from '../../session/play/games.ts';
import { clickCell } from '../../session/play/session.ts';
import type { Outcome } from '../../table/game.ts';
import { PLAIN_LOOK } from '../../table/layout.ts';
import { type Block, blocksOfLines } from '../blocks.ts';
import { compareSides } from '../sides.ts';
import { reasonOf, stacksIn } from '../solit-program.ts';
import { type Case, sessionAt } from './cases.ts';
import { type Difference, ListingStopped } from './lockstep.ts';
import type { OurListing } from './our-machine.ts';

/** Our listing, its map, and the sources of the twins by their paths. */
export interface Twins {
  readonly listing: string;
  readonly blocks: readonly Block[];
  readonly twinFiles: Readonly<Record<string, string>>;
}

export interface Blame {
  /** 0 where it cannot be told. */
  readonly line: number;
  readonly twin?: Block['twin'];
}

/** What the listing did at the last step of a case. */
interface Trace {
  /** The lines that ran, up to the last that changed what differs. */
  readonly lines: number[];
  /** The line that refused the move, or 0. */
  readonly refusal: number;
}

/** Reads what differs: the first such cell, or the first such stack. */
function readerOf({ kind, sides }: Difference): (program: Program) => unknown {
  if (!sides) return () => 0;
  const { cells, stacks } = compareSides(sides.listing, sides.port);
  if (kind !== 'cells') return (program) => String(stacksIn(program)[stacks[0] - 1]);
  const offset = cells[0] ? offsetOf(sides.listing.screen, cells[0].row, cells[0].column) : 0;
  return ({ machine: { video } }) => String(video.page(video.activePage).subarray(offset, offset + 2));
}

async function traceOf(listing: OurListing, difference: Difference): Promise<Trace> {
  const { test } = difference;
  const read = readerOf(difference);
  const lines: number[] = [];
  let changedAfter = 0;
  let refusal = 0;
  let seen: { value: unknown; reason: string } | null = null;
  let stepsLeft = test.clicks.length + Number(test.position !== undefined);
  const running = await listing.watch([test], ({ line, scope }, program) => {
    if (stepsLeft > 0 || scope.heading) return;
    const now = { value: read(program), reason: reasonOf(program) };
    if (seen && now.value !== seen.value) changedAfter = lines.length;
    if (seen && now.reason !== seen.reason && now.reason !== '') refusal = lines[lines.length - 1];
    seen = now;
    lines.push(line);
  });
  if (test.position) {
    stepsLeft -= 1;
    await running.setPosition(test.position);
  }
  for (const cell of test.clicks) {
    stepsLeft -= 1;
    await running.click(cell);
  }
  return { lines: changedAfter > 0 ? lines.slice(0, changedAfter) : lines, refusal };
}

/** What the port makes of a case's last click. */
export function portOutcome(test: Case): Outcome {
  const session = sessionAt(test);
  const layout = layoutFor(session.game, { ...PLAIN_LOOK, lines: test.lines });
  return test.clicks.map((cell) => clickCell(session, layout, cell)).at(-1) ?? { kind: 'nothing' };
}

/** The block whose twin says the words of the port's refusal. */
function refusingBlock({ blocks, twinFiles }: Twins, test: Case): Block | undefined {
  const outcome = portOutcome(test);
  if (outcome.kind !== 'refusal') return undefined;
  const saysIt = ({ twin }: Block): boolean =>
    twinFiles[twin.file]
      .split('\n')
      .slice(twin.first - 1, twin.last)
      .some((line) => line.includes(`'${outcome.reason.key}'`));
  return blocks.find((block) => !block.why && saysIt(block));
}

function constantsOf(line: string): string[] {
  return /^\s*CONST\b/i.test(line)
    ? line
        .replace(/^\s*CONST|'.*|\s/gi, '')
        .toUpperCase()
        .split(',')
    : [];
}

/** A palette, a constant or a hardware procedure has done its work before the lines that show it. 0 if none has. */
function settingToBlame(
  texts: readonly string[],
  original: string,
  areEdited: readonly boolean[],
  ran: readonly number[],
  { sides, kind }: Difference,
): number {
  const edited = texts.flatMap((text, above) =>
    areEdited[above] && !/^\s*('|$)/.test(text) ? above + 1 : [],
  );
  const isOfPalette =
    kind === 'cells' && sides && compareSides(sides.listing, sides.port).cells[0]?.aspect === 'palette';
  const setsPalette = (line: number): boolean => /^\s*PALETTE +\w/i.test(texts[line - 1]);
  if (isOfPalette)
    return edited.find(setsPalette) ?? texts.findIndex((_, above) => setsPalette(above + 1)) + 1;
  const known = original.split('\n').flatMap(constantsOf);
  const lastRun = texts[(ran.at(-1) ?? 0) - 1]?.toUpperCase() ?? '';
  const changesName = (line: number, isUsed: (name: string) => boolean): boolean =>
    constantsOf(texts[line - 1]).some((each) => !known.includes(each) && isUsed(each.split('=')[0]));
  if (ran.some((line) => areEdited[line - 1]))
    return edited.find((line) => changesName(line, (name) => lastRun.includes(name))) ?? 0;
  const isRead = (name: string): boolean => ran.some((line) => texts[line - 1].toUpperCase().includes(name));
  return edited.find((line) => changesName(line, isRead)) ?? (edited.length === 1 ? edited[0] : 0);
}

/**
 * A rule is blamed on the block that refuses on either side. Anything else is blamed on the last edited line that
 * ran before the listing went wrong, or else on the line where it did.
 */
export async function blame(
  listing: OurListing,
  source: Source,
  twins: Twins,
  difference: Difference,
): Promise<Blame> {
  const texts = source.text.split('\n');
  const paired = blocksOfLines(twins.blocks, twins.listing.split('\n'), texts);
  const at = (line: number): Blame => ({ line, twin: paired[line - 1]?.block?.twin });
  const areEdited = paired.map((each) => each.isEdited);
  const settingAfter = (ran: readonly number[]): number =>
    settingToBlame(texts, twins.listing, areEdited, ran, difference);
  // A loop is cut off on any of its lines.
  if (difference.stop) return at((difference.kind === 'loop' && settingAfter([])) || difference.stop.line);
  const { lines, refusal } = await traceOf(listing, difference).catch((error: unknown): Trace => {
    // Real QBasic may get further than our machine does.
    if (error instanceof ListingStopped) return { lines: [], refusal: 0 };
    throw error;
  });
  const isEdited = (line: number): boolean => paired[line - 1]?.isEdited;
  const setting = settingAfter(lines);
  if (setting) return at(setting);
  const block = refusal ? paired[refusal - 1]?.block : refusingBlock(twins, difference.test);
  if (difference.kind === 'rule' && block) {
    const inBlock = (line: number): boolean => paired[line - 1]?.block === block;
    const first = paired.findIndex((each) => each.block === block) + 1;
    const edited = lines.findLast(
      (line) => isEdited(line) && paired[line - 1].block?.routine === block.routine,
    );
    return at(edited ?? (refusal || lines.findLast(inBlock) || first));
  }
  return at(lines.findLast(isEdited) ?? lines.at(-1) ?? 0);
}
