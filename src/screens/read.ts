// The one reader of screens. It tells a file's form by its content.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeUnicode } from '../input/decode.ts';
import { InputError } from '../input/error.ts';
import { checkSize } from '../input/text.ts';
import { decodeBytes } from '../pc/code-pages/all.ts';
import { CP437 } from '../pc/code-pages/code-page.ts';
import type { Screen } from '../pc/screen.ts';
import { asDrawn, readArt } from './formats/art.ts';
import { isCast, readCast } from './formats/cast.ts';
import { readBsave, readRaw } from './formats/dump.ts';
import { ESCAPE } from './formats/escapes.ts';
import { readSauce } from './formats/sauce.ts';
import { isSnapshot, readSnapshot } from './formats/snapshot-reader.ts';
import { readText } from './formats/text.ts';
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
  if (!isCast(text)) return readText(text, reading, false);
  const { output, size } = readCast(text);
  return readText(output, { ...reading, size }, false);
}

/** Art is in a code page, or ends as DOS files do. Our own `ansi` stays a terminal's in any encoding. */
function isAnsiArt(text: string, isInCodePage: boolean): boolean {
  const endsAsDos = text.includes('\r\n') && text.includes('\x1a');
  return text.includes(ESCAPE) && !text.includes(';48;2;') && (isInCodePage || endsAsDos);
}

export function readCells(file: string | Uint8Array, given: Reading = {}): Shot {
  checkSize(file.length);
  if (typeof file === 'string') return readString(file, given);
  if (file.length === 0) throw new InputError('The file is empty.');
  const sauce = readSauce(file);
  const { content, kind, columns, codePage: named } = sauce;
  const codePage = given.codePage ?? named;
  const rows = kind === 'cells' && columns ? content.length / 2 / columns : 0;
  const isWhole = columns && Number.isInteger(rows) && rows > 0 && rows * columns <= MOST_CELLS;
  const reading = { ...given, codePage, size: given.size ?? (isWhole ? { columns, rows } : undefined) };
  if (isXbin(content)) return readXbin(content, reading);
  const ofCells = (screen: Screen): Shot => ({
    screen,
    form: 'cells',
    knowsPalette: false,
    knowsCodePage: codePage !== undefined,
  });
  const saved = readBsave(content, reading);
  if (saved) return ofCells(saved);

  const raw = kind === 'text' ? null : readRaw(content, reading);
  const unicode = decodeUnicode(content);
  const isUtf16 = getBOMEncoding(content)?.startsWith('utf-16') === true && unicode !== null;
  const page = codePage ?? given.like?.codePage ?? CP437;
  // A few bytes of art in a code page may be good UTF-8 by chance. A SAUCE record says that they are not.
  const text = kind === 'text' && !/[─-▟]/.test(unicode ?? '') ? null : unicode;
  const decoded = text ?? decodeBytes(content, page);
  const isText = kind
    ? kind === 'text'
    : (isUtf16 || !hasBeatOfCells(content) || (!raw && decoded.includes('\n'))) &&
      looksLikeText(decoded, raw !== null);
  if (isText && (isSnapshot(decoded) || isCast(decoded))) return readString(decoded, reading);
  try {
    const isDos =
      text === null ||
      (text.includes(ESCAPE) && text.length === content.length && !/\[[?]|\]\d;|\(B/.test(text));
    const inPage = text === null ? { ...reading, codePage: page } : reading;
    if (isText && (kind === 'text' || (isDos && isAnsiArt(decoded, text === null)))) {
      return readArt(decoded, page, sauce, reading);
    }
    if (isText) return readText(decoded, inPage, isDos);
  } catch (error) {
    if (!raw) throw error;
  }
  if (raw) return ofCells(kind === 'cells' ? asDrawn(raw, sauce) : raw);
  const wanted = reading.size
    ? `a dump of ${sizeText(reading.size)} has ${2 * reading.size.columns * reading.size.rows}`
    : 'a dump has 40 or 80 columns by 25, 43 or 50 rows, such as 4,000 or 6,880 bytes, or whole pages of 4,096';
  throw new InputError(
    `Its ${content.length} bytes are not a screen. It is no text, BSAVE, XBIN or PNG, and has the wrong size for video memory: ${wanted}.`,
  );
}
