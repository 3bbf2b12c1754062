import { parseChoice } from '../input/choice.ts';
import { InputError, quoted } from '../input/error.ts';
import type { KitFrame, KitScreen } from '../kit/index.ts';
import type { CanvasNote } from '../pc/canvas-note.ts';
import { CODE_PAGE_NUMBERS, CODE_PAGES, type CodePageNumber } from '../pc/code-pages/all.ts';
import type { CodePage } from '../pc/code-pages/code-page.ts';
import type { Picture } from '../pc/raster.ts';
import { isSameSize } from '../pc/screen.ts';
import { cellsOf } from '../screens/comparison.ts';
import { readCells } from '../screens/read.ts';
import {
  asciiAt,
  MOST_CELLS,
  type PictureShot,
  type Reading,
  type Shot,
  shotOfMembers,
} from '../screens/shot.ts';
import { checkOptions } from './options.ts';
import { decodePng, isPng } from './png.ts';
import { type ScreenMembers, withScreenMembers } from './screen-members.ts';

export interface ScreenOptions {
  codepage?: CodePageNumber;
  /** Such as "40x25". */
  size?: string;
  columns?: number;
  rows?: number;
}

export const SCREEN_OPTIONS = ['codepage', 'size', 'columns', 'rows'];

/** A game, a running program, a screen that has been read or printed on, or the content of a file. */
export type AnyScreen = ScreenMembers | KitScreen | KitFrame | Uint8Array | ArrayBuffer | string;

function codePageOf(given: string | number | undefined): CodePage | undefined {
  return given === undefined
    ? undefined
    : CODE_PAGES[parseChoice('codepage', CODE_PAGE_NUMBERS, String(given).replace(/^cp/i, ''))];
}

export function readingOf({
  codepage,
  size,
  columns,
  rows,
}: Omit<ScreenOptions, 'codepage'> & { codepage?: string | number }): Reading {
  const text = size ?? (columns || rows ? `${columns ?? 80}x${rows ?? 25}` : undefined);
  const [, across, down] = /^([1-9]\d{0,2})[x×]([1-9]\d{0,1})$/i.exec(text ?? '') ?? [];
  if (text !== undefined && !across) {
    throw new InputError(`A size is columns by rows, like 80x25, not ${quoted(String(text))}.`);
  }
  return {
    codePage: codePageOf(codepage),
    size: across ? { columns: Number(across), rows: Number(down) } : undefined,
  };
}

const PICTURE_URL = /^\s*data:image\/([\w+.-]+);base64,/i;

function pictureAt(url: string): Picture {
  const [head = '', type = 'png'] = PICTURE_URL.exec(url) ?? [];
  if (type.toLowerCase() === 'png') return decodePng(Buffer.from(url.slice(head.length), 'base64'));
  throw new InputError(`A data URL must hold a PNG, and this one holds ${quoted(type)}.`);
}

/** What a canvas showed at one moment. */
export class CanvasShot implements PictureShot {
  readonly picture: Picture;
  readonly drawnAs?: Reading;
  /** A fresh canvas has one colour. */
  readonly isDrawn: boolean;

  constructor(url: string, note?: CanvasNote) {
    this.picture = PICTURE_URL.test(url) ? pictureAt(url) : { width: 1, height: 1, data: new Uint8Array(4) };
    this.drawnAs = note && {
      size: { columns: note.columns, rows: note.rows },
      codePage: codePageOf(note.codePage),
      blinking: note.blinking,
    };
    const { data } = this.picture;
    this.isDrawn = note !== undefined || data.some((byte, at) => byte !== data[at % 4]);
  }
}

/** Of bytes it asks no `instanceof`, because under jsdom and jest a Buffer comes from another realm. */
export function shotOf(given: unknown, reading: Reading): Shot | PictureShot {
  if (given instanceof CanvasShot) return given;
  if (typeof given === 'string')
    return PICTURE_URL.test(given) ? { picture: pictureAt(given) } : readCells(given, reading);
  if (ArrayBuffer.isView(given)) {
    const bytes = new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
    if (PICTURE_URL.test(asciiAt(bytes, 0, 40))) return shotOf(Buffer.from(bytes).toString(), reading);
    return isPng(bytes) ? { picture: decodePng(bytes) } : readCells(bytes, reading);
  }
  if (typeof given === 'object' && given !== null) {
    if (isArrayBuffer(given)) return shotOf(new Uint8Array(given), reading);
    const shot = shotOfMembers(given);
    if (shot) return shot;
    if ('bytes' in given && typeof given.bytes === 'function') return shotOf(given.bytes(), reading);
  }
  throw new TypeError(
    'A screen is a game from openGame, a program from runBasic, a string, or the bytes of a file.',
  );
}

function isArrayBuffer(value: object): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === '[object ArrayBuffer]';
}

/** How sure a shot is of its own size. Between equals, the taller one has lost no rows. */
function firmnessOf({ form, screen }: Shot): number {
  const ranks = { whole: 3, snapshot1: 3, picture: 3, dump: 2, ansi: 1, text: 0 };
  return MOST_CELLS * ranks[form] + screen.rows;
}

/** Reads both, and then again the one that can take its size from the other. */
export function readPair(
  read: readonly ((reading: Reading) => Shot | PictureShot)[],
  reading: Reading,
): (Shot | PictureShot)[] {
  const shots = read.map((one) => one(reading));
  const [one, other] = shots;
  if (!('screen' in one && 'screen' in other)) return shots;
  if (isSameSize(one.screen, other.screen) && one.screen.font === other.screen.font) return shots;
  const [loose, like] = firmnessOf(one) >= firmnessOf(other) ? [1, one.screen] : [0, other.screen];
  return shots.with(loose, read[loose]({ ...reading, like }));
}

export function readScreen(given: AnyScreen, options: ScreenOptions = {}): ScreenMembers {
  checkOptions(options, SCREEN_OPTIONS);
  const reading = readingOf(options);
  const shot = cellsOf(shotOf(given, reading), reading);
  return withScreenMembers({}, () => shot);
}
