import { readFileSync } from 'node:fs';
import type { Block } from '../../src/listing/blocks.ts';
import { BLOCK_MAP } from '../block-map.ts';

const COMMENT = /^\s*('|\/\/|\/?\*)/;

export function readTwinFile(file: string): string {
  return readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
}

/** The index of the line that holds `text`, from `from` on. ELSE must be all of its line. */
function find(lines: readonly string[], text: string, from: number, file: string): number {
  const holds = (line: string): boolean =>
    (text.trim() === 'ELSE' ? line.trim() === 'ELSE' : line.includes(text)) &&
    (!text.startsWith(' ') || line.startsWith(text));
  const at = lines.findIndex(
    (line, index) => index >= from && holds(line) && (text.startsWith('//') || !COMMENT.test(line)),
  );
  if (at < 0)
    throw new Error(`The block map names "${text}", which ${file} does not have after line ${from}.`);
  return at;
}

function withComment(lines: readonly string[], at: number): number {
  return at > 0 && COMMENT.test(lines[at - 1]) ? withComment(lines, at - 1) : at;
}

/** Finds the lines of every block and of its twin. It throws if either is missing, and so does the build. */
export function resolveBlocks(listing: string): Block[] {
  const basic = listing.split(/\r?\n/);
  let next = 0;
  const found = BLOCK_MAP.flatMap(([routine, own, entries]) => {
    let inOwnFile = 0;
    return entries.map(([grade, text, entry]) => {
      const twin =
        typeof entry === 'string'
          ? { file: `src/${own}.ts`, text: entry, why: null, lines: undefined }
          : entry;
      const lines = readTwinFile(twin.file).split('\n');
      const [at, twinAt] = [
        find(basic, text, next, 'SOLIT.BAS'),
        find(lines, twin.text, twin.why ? 0 : inOwnFile, twin.file),
      ];
      next = at + 1;
      if (!twin.why) inOwnFile = twinAt + 1;
      return {
        routine,
        grade,
        twin,
        lines,
        twinAt,
        start: withComment(basic, at),
        twinStart: withComment(lines, twinAt),
      };
    });
  });
  return found.map(
    ({ routine, grade, twin: { file, why, lines: count }, lines, twinAt, start, twinStart }, index) => {
      const closing = lines.findIndex((line, at) => at >= twinAt && /^[\]}].*(?<![{(])$/.test(line)) + 1;
      const following = found
        .filter(
          (other) => other.twin.file === file && other.routine === routine && other.twinStart > twinStart,
        )
        .map((other) => other.twinStart);
      const last = count ? twinAt + count : Math.min(closing, ...(why ? [] : following));
      return {
        routine,
        grade,
        why,
        first: start + 1,
        last: found[index + 1]?.start ?? basic.length,
        twin: { file, first: twinStart + 1, last },
      };
    },
  );
}
