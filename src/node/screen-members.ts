import { InputError, quoted } from '../input/error.ts';
import type { Frame } from '../pc/frame.ts';
import { rasterise } from '../pc/raster.ts';
import { isOnScreen, type Screen, type Size } from '../pc/screen.ts';
import { cellAt, type ScreenCell, screenAnsi, screenText } from '../pc/screen-text.ts';
import { writeSnapshot } from '../screens/formats/snapshot-file.ts';
import { exactShot, SHOT, type Shot } from '../screens/shot.ts';
import { encodePng } from './png.ts';

/** What a game, a running program and a file that has been read have in common. */
export interface ScreenMembers {
  readonly columns: number;
  readonly rows: number;
  cell(row: number, column: number): ScreenCell;
  text(): string;
  ansi(): string;
  bytes(): Uint8Array;
  png(): Uint8Array;
  /** The text that the matcher stores. */
  snapshot(): string;
}

export function checkCell({ rows, columns }: Size, row: number, column: number): void {
  if (isOnScreen({ rows, columns }, { row, column })) return;
  throw new InputError(
    `The cell ${quoted(`${row},${column}`)} is off the screen: rows are 1-${rows} and columns 1-${columns}.`,
  );
}

/** `own` and the members in one object, with the getters of both still live. */
export function withScreenMembers<Own extends object>(own: Own, shot: () => Shot): Own & ScreenMembers {
  const screen = (): Screen => shot().screen;
  const members: ScreenMembers = {
    get columns() {
      return screen().columns;
    },
    get rows() {
      return screen().rows;
    },
    cell(row: number, column: number): ScreenCell {
      checkCell(screen(), row, column);
      return cellAt(screen(), row, column);
    },
    text: () => screenText(screen()),
    ansi: () => screenAnsi(screen()),
    bytes: () => screen().bytes.slice(),
    png: () => encodePng(rasterise(screen())),
    snapshot: () => writeSnapshot(screen(), shot().form === 'snapshot1'),
  };
  return Object.create(Object.prototype, {
    ...Object.getOwnPropertyDescriptors(own),
    ...Object.getOwnPropertyDescriptors(members),
    [SHOT]: { value: shot },
  });
}

/** One screen of a game or a run. */
export interface ScreenFrame extends ScreenMembers {
  /** The move or the input that led to it. */
  readonly label: string;
}

export function frameMembers({ screen, label }: Frame, crash?: string): ScreenFrame {
  return withScreenMembers({ label }, () => ({ ...exactShot(screen), crash }));
}
