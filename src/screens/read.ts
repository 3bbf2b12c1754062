// The one reader of screens. It tells a file's form by its content.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeUnicode } from '../input/decode.ts';
import { InputError } from '../input/error.ts';
import { checkSize } from '../input/text.ts';
import { decodeBytes } from '../pc/code-pages/all.ts';
import { CP437 } from '../pc/code-pages/code-page.ts';
import type { Screen } from '../pc/screen.ts';
import { isForTerminals, readArt } from './formats/art.ts';
import { isCast, readCast } from './formats/cast.ts';
import { readBsave, readRaw } from './formats/dump.ts';
import { readSauce, type Sauce } from './formats/sauce.ts';
import { isSnapshot, readSnapshot } from './formats/snapshot-reader.ts';
import { ESCAPE, readText } from './formats/text.ts';
import { isXbin, readXbin } from './formats/xbin.ts';
import { MOST_CELLS, type Reading, type Shot, sizeText } from './shot.ts';

/** In video memory most cells have the attribute of the one before. Text has no such beat. */
function hasBeatOfCells(bytes: Uint8Array): boolean {
  let beats = 0;
  for (let at = 3; at < bytes.length; at += 2) {
    if (bytes[at] === bytes[at - 2] && bytes[at] !== bytes[at - 1]) beats += 1;
  }
  return bytes.length >= 256 && beats > bytes.length / 4;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Art uses the control codes that are glyphs, but only between real sequences. */
function looksLikeText(text: string, hasSizeOfDump: boolean): boolean {
  const sequences = count(text, new RegExp(`${ESCAPE}\\[[?=]?[\\d;]{0,40}[A-Za-z]`, 'g'));
  const strays = count(text, /[^\P{Cc}\r\n\t]/gu) - sequences;
  if (sequences > 0 && 2 * sequences >= text.split(ESCAPE).length - 1) return true;
  return hasSizeOfDump
    ? strays <= 1 && /[\r\n]/.test(text)
    : !text.includes('\0') && strays <= 1 + text.length / 8;
}

function readString(text: string, reading: Reading): Shot {
  if (isSnapshot(text)) return readSnapshot(text);
  return isCast(text) ? readCast(text, reading) : readText(text, reading, false);
}

/** Art is in a code page, or ends as DOS files do. Our own `ansi` stays a terminal's in any encoding. */
function isAnsiArt(text: string, isInCodePage: boolean): boolean {
  const endsAsDos = text.includes('\r\n') && text.includes('\x1a');
  const isOurs = /38;2;\d+;\d+;\d+;48;2;/.test(text);
  return text.includes(ESCAPE) && !isOurs && !isForTerminals(text) && (isInCodePage || endsAsDos);
}

/** `unicode` is null for text in a code page. */
function readTextFile(text: string, unicode: string | null, sauce: Sauce, reading: Reading): Shot {
  if (isSnapshot(text) || isCast(text)) return readString(text, reading);
  const page = reading.codePage ?? CP437;
  const isAscii = unicode?.length === sauce.content.length;
  const mayBeDos = unicode === null || (isAscii && text.includes(ESCAPE) && !isForTerminals(text));
  if (sauce.kind === 'text' || (mayBeDos && isAnsiArt(text, unicode === null))) {
    return readArt(text, page, sauce, reading);
  }
  return readText(text, unicode === null ? { ...reading, codePage: page } : reading, mayBeDos);
}

function dumpShot(screen: Screen, { font = screen.font, hasBrightPapers, codePage }: Sauce): Shot {
  return {
    screen: { ...screen, font, hasBrightPapers },
    form: 'dump',
    knowsPalette: false,
    knowsCodePage: codePage !== undefined,
  };
}

function readContent(sauce: Sauce, reading: Reading): Shot {
  const { content, kind } = sauce;
  if (isXbin(content)) return readXbin(content, reading);
  const saved = readBsave(content, reading);
  if (saved) return dumpShot(saved, sauce);

  const raw = kind === 'text' ? null : readRaw(content, reading);
  const whole = decodeUnicode(content);
  const isUtf16 = getBOMEncoding(content)?.startsWith('utf-16') === true && whole !== null;
  // A few bytes of art in a code page may be good UTF-8 by chance. A SAUCE record says that they are not.
  const unicode = kind === 'text' && !/[─-▟]/.test(whole ?? '') ? null : whole;
  const text = unicode ?? decodeBytes(content, reading.codePage ?? CP437);
  const mayBeText = isUtf16 || !hasBeatOfCells(content) || (!raw && text.includes('\n'));
  const isText = kind ? kind === 'text' : mayBeText && looksLikeText(text, raw !== null);
  try {
    if (isText) return readTextFile(text, unicode, sauce, reading);
  } catch (error) {
    if (!raw || isSnapshot(text) || isCast(text)) throw error;
  }
  if (raw) return dumpShot(raw, sauce);
  const wanted = reading.size
    ? `a dump of ${sizeText(reading.size)} has ${2 * reading.size.columns * reading.size.rows}`
    : 'a dump has 40 or 80 columns by 25, 43 or 50 rows, such as 4,000 or 6,880 bytes, or whole pages of 4,096';
  throw new InputError(
    `Its ${content.length} bytes are not a screen. It is no text, BSAVE, XBIN or PNG, and has the wrong size for video memory: ${wanted}.`,
  );
}

export function readCells(file: string | Uint8Array, given: Reading = {}): Shot {
  checkSize(file.length);
  if (typeof file === 'string') return readString(file, given);
  if (file.length === 0) throw new InputError('The file is empty.');
  const sauce = readSauce(file);
  const { content, kind, columns, note } = sauce;
  const rows = kind === 'cells' && columns ? content.length / 2 / columns : 0;
  const isWhole = columns && Number.isInteger(rows) && rows > 0 && rows * columns <= MOST_CELLS;
  const size = given.size ?? (isWhole ? { columns, rows } : undefined);
  const shot = readContent(sauce, { ...given, size, codePage: given.codePage ?? sauce.codePage });
  return note ? { ...shot, notes: [note, ...(shot.notes ?? [])] } : shot;
}
