// A `.screens` file: the first frame as a whole snapshot, and for each later one the runs of cells that changed.
import { InputError, printable, quoted } from '../../input/error.ts';
import { normalised, splitLines } from '../../input/text.ts';
import { drawAlike } from '../../pc/compare.ts';
import { type Frame, MOST_FRAMES } from '../../pc/frame.ts';
import {
  changedCells,
  isOnScreen,
  isSameSize,
  offsetOf,
  type Run,
  runsOf,
  type Screen,
} from '../../pc/screen.ts';
import type { Shot } from '../shot.ts';
import { blocksFor, FORMAT, writeSnapshot } from './snapshot-file.ts';
import { isSnapshot, readSnapshot } from './snapshot-reader.ts';

const HEADING = /^\s*SOLIT screens (\d+)/;

/** Frames have no numbers in the file, so that one more does not change every line after it. */
const FRAME_MARK = '==';

/** A run takes in this many unchanged cells, so that a word or a card's row reads as one. */
const LONGEST_GAP = 5;

export interface StoredFrame {
  readonly label: string;
  readonly shot: Shot;
}

function writeChanges(before: Screen, screen: Screen): string {
  const blocks = blocksFor(screen.codePage);
  const lineFor = ({ row, column, length }: Run): string => {
    const start = offsetOf(screen, row, column);
    const parts = blocks.map(({ signs, byte, shift }) =>
      Array.from(
        { length },
        (_, at) => signs[(screen.bytes[start + 2 * at + byte] >> shift) % signs.length],
      ).join(''),
    );
    return `${String(row).padStart(2, '0')},${String(column).padStart(2, '0')}|${parts.join('|')}|\n`;
  };
  return runsOf(changedCells(before, screen), LONGEST_GAP).map(lineFor).join('');
}

export function writeFrames(frames: readonly Frame[]): string {
  const parts = frames.map(({ screen, label }, at) => {
    const before = frames[at - 1]?.screen;
    const body =
      before && isSameSize(before, screen) && drawAlike(before, screen)
        ? writeChanges(before, screen)
        : writeSnapshot(screen);
    return `${`${FRAME_MARK} ${printable(label)}`.trimEnd()}\n${body}`;
  });
  const format = parts.some((part) => part.includes(`\nSOLIT screen ${FORMAT},`)) ? FORMAT : 1;
  return [`SOLIT screens ${format}\n# A change is row,column|characters|ink|paper|\n`, ...parts].join('\n');
}

function withChanges(before: Shot, lines: readonly string[], firstNumber: number): Shot {
  const screen = { ...before.screen, bytes: before.screen.bytes.slice() };
  const blocks = blocksFor(screen.codePage);
  for (const [above, line] of lines.entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const wrong = (): InputError =>
      new InputError(`Line ${firstNumber + above}: ${quoted(line)} is no change of this screen.`);
    const [, row, column, cells = ''] = /^(\d+),(\d+)\|(.*)$/.exec(line.replaceAll('\u00a0', ' ')) ?? [];
    const length = cells.length / blocks.length - 1;
    const corners = [0, length - 1].map((across) => ({ row: Number(row), column: Number(column) + across }));
    if (length < 1 || !corners.every((cell) => isOnScreen(screen, cell))) throw wrong();
    const start = offsetOf(screen, Number(row), Number(column));
    screen.bytes.fill(0, start, start + 2 * length);
    for (const [order, { signs, byte, shift }] of blocks.entries()) {
      for (let at = 0; at < length; at++) {
        const value = signs.indexOf(cells[order * (length + 1) + at]);
        if (value < 0) throw wrong();
        screen.bytes[start + 2 * at + byte] |= value << shift;
      }
    }
  }
  return { ...before, screen };
}

export function readFrames(text: string): StoredFrame[] {
  const format = HEADING.exec(text)?.[1];
  if (!format) throw new InputError('A file of frames starts with "SOLIT screens 1".');
  if (Number(format) > FORMAT)
    throw new InputError(`These frames have format ${format}, from a newer SOLIT.`);
  const lines = splitLines(normalised(text, 'NFC').replaceAll('\x1a', '')).map((line) => line.trim());
  const starts = lines.flatMap((line, at) => (line.startsWith(FRAME_MARK) ? at : []));
  if (starts.length > MOST_FRAMES) throw new InputError(`A file holds at most ${MOST_FRAMES} frames.`);
  const frames: StoredFrame[] = [];
  for (const [order, start] of starts.entries()) {
    const body = lines.slice(start + 1, starts[order + 1]);
    const before = frames.at(-1)?.shot;
    const whole = body.join('\n');
    const shot =
      before && !isSnapshot(whole) ? withChanges(before, body, start + 2) : readSnapshot(whole, start + 2);
    frames.push({ label: lines[start].slice(FRAME_MARK.length).trim(), shot });
  }
  return frames;
}
