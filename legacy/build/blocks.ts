import { readFileSync } from 'node:fs';
import type { Block, Grade } from '../../src/listing/blocks.ts';
import type { Twins } from '../../src/listing/verify/blame.ts';
import { BLOCK_MAP, type Twin } from '../block-map.ts';
import { readListing } from './listing-file.ts';

const COMMENT = /^\s*('|\/\/|\/?\*)/;
/** A line that closes a top-level function or constant, and opens nothing. */
const CLOSING = /^[\]}].*(?<![{(])$/;

/** Where a block and its twin begin. All indices count lines from 0. */
interface Found {
  readonly routine: string;
  readonly grade: Grade;
  readonly start: number;
  readonly twin: Twin;
  readonly file: string;
  /** The line that holds the twin's text. */
  readonly twinAt: number;
  /** The same, or the comment above it. */
  readonly twinStart: number;
}

export function readTwinFile(file: string): string {
  return readFileSync(file, 'utf8');
}

/** ELSE must be all of its line, and a text that starts with spaces must start its line. */
function holds(line: string, text: string): boolean {
  if (COMMENT.test(line) && !text.startsWith('//')) return false;
  if (text.trim() === 'ELSE' && line.trim() !== 'ELSE') return false;
  return text.startsWith(' ') ? line.startsWith(text) : line.includes(text);
}

function find(lines: readonly string[], text: string, from: number, file: string): number {
  const at = lines.findIndex((line, index) => index >= from && holds(line, text));
  if (at < 0) {
    throw new Error(
      `The block map names "${text}", which ${file} does not have after line ${from}. Give legacy/block-map.ts the new text.`,
    );
  }
  return at;
}

function withComment(lines: readonly string[], at: number): number {
  return at > 0 && COMMENT.test(lines[at - 1]) ? withComment(lines, at - 1) : at;
}

function findAll(basic: readonly string[]): Found[] {
  const found: Found[] = [];
  let nextInBasic = 0;
  for (const { name: routine, file: ownFile = '', entries } of BLOCK_MAP) {
    let nextInOwnFile = 0;
    for (const [grade, text, entry] of entries) {
      const twin = typeof entry === 'string' ? { file: ownFile, text: entry, why: null } : entry;
      const file = `src/${twin.file}.ts`;
      const lines = readTwinFile(file).split('\n');
      const at = find(basic, text, nextInBasic, 'SOLIT.BAS');
      const twinAt = find(lines, twin.text, twin.why ? 0 : nextInOwnFile, file);
      nextInBasic = at + 1;
      if (!twin.why) nextInOwnFile = twinAt + 1;
      const start = withComment(basic, at);
      found.push({ routine, grade, start, twin, file, twinAt, twinStart: withComment(lines, twinAt) });
    }
  }
  return found;
}

function lastLineOfTwin({ routine, twin, file, twinAt, twinStart }: Found, all: readonly Found[]): number {
  if (twin.lines) return twinAt + twin.lines;
  const lines = readTwinFile(file).split('\n');
  const closing = lines.findIndex((line, at) => at >= twinAt && CLOSING.test(line)) + 1;
  if (twin.why) return closing;
  const laterStarts = all
    .filter((other) => other.file === file && other.routine === routine && other.twinStart > twinStart)
    .map((other) => other.twinStart);
  return Math.min(closing, ...laterStarts);
}

/** Finds the lines of every block and of its twin. It throws if either is missing, and so does the build. */
export function resolveBlocks(listing: string): Block[] {
  const basic = listing.split(/\r?\n/);
  const all = findAll(basic);
  return all.map((found, index) => ({
    routine: found.routine,
    grade: found.grade,
    why: found.twin.why,
    first: found.start + 1,
    last: all[index + 1]?.start ?? basic.length,
    twin: { file: found.file, first: found.twinStart + 1, last: lastLineOfTwin(found, all) },
  }));
}

/** All that ties the listing to the port, from the files as they are now. */
export function readTwins(): Twins {
  const listing = readListing().replaceAll('\r', '');
  const blocks = resolveBlocks(listing);
  const files = new Set(blocks.map(({ twin }) => twin.file));
  return {
    listing,
    blocks,
    twinFiles: Object.fromEntries([...files].map((file) => [file, readTwinFile(file)])),
  };
}
