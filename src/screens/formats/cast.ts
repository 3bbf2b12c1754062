// A recording of asciinema: a line of JSON with the size, and a line for each event. docs.asciinema.org/manual/asciicast
import { InputError } from '../../input/error.ts';
import { splitLines } from '../../input/text.ts';
import type { Size } from '../../pc/screen.ts';
import type { Reading, Shot } from '../shot.ts';
import { shotOfTerminal } from './terminal.ts';
import { playOnTerminal, type TerminalEvent } from './xterm.ts';

const HEADER = /^\s*\{.{0,2000}"version": ?[1-9]/s;
const MOST_COLUMNS = 999;
const MOST_ROWS = 200;

export function isCast(text: string): boolean {
  return HEADER.test(text) && /"(width|cols)": ?\d/.test(text);
}

function sizeOf(across: unknown, down: unknown): Size {
  const columns = Number(across);
  const rows = Number(down);
  if (columns >= 2 && columns <= MOST_COLUMNS && rows >= 1 && rows <= MOST_ROWS) return { columns, rows };
  throw new InputError(`The terminal of a cast has 2 to ${MOST_COLUMNS} columns and 1 to ${MOST_ROWS} rows.`);
}

function fieldsOf(line: string): unknown[] {
  try {
    const [, kind, data]: unknown[] = JSON.parse(line);
    return [kind, data];
  } catch {
    throw new InputError('This asciinema cast is damaged or cut short.');
  }
}

/** Output that follows output is joined, because a sequence may be cut between two events. */
function eventsOf(lines: readonly string[]): TerminalEvent[] {
  const events: TerminalEvent[] = [];
  let output = '';
  for (const [kind, data] of lines.map(fieldsOf)) {
    if (kind === 'o') output += String(data);
    if (kind !== 'r') continue;
    const [across, down] = String(data).split('x');
    events.push(output, sizeOf(Number.parseInt(across, 10), Number.parseInt(down, 10)));
    output = '';
  }
  return [...events, output];
}

export function readCast(text: string, { codePage }: Reading): Shot {
  const [header, ...lines] = splitLines(text).filter((line) => !/^\s*(#|$)/.test(line));
  if (!/"version": ?[23]\b/.test(header))
    throw new InputError('Only an asciinema cast of version 2 or 3 can be read.');
  const size = sizeOf(
    /"(?:width|cols)": ?(\d+)/.exec(header)?.[1],
    /"(?:height|rows)": ?(\d+)/.exec(header)?.[1],
  );
  return shotOfTerminal(playOnTerminal(eventsOf(lines), size, false), codePage);
}
