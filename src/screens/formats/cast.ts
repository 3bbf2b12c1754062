// A recording of asciinema: a line of JSON with the size, and a line for each event. docs.asciinema.org/manual/asciicast
import { InputError } from '../../input/error.ts';
import { splitLines } from '../../input/text.ts';
import type { Size } from '../../pc/screen.ts';

const HEADER = /^\s*\{.{0,2000}"version": ?[1-9]/s;

export function isCast(text: string): boolean {
  return HEADER.test(text) && /"(width|cols)": ?\d/.test(text);
}

function outputOf(line: string): string {
  const [, kind, data]: unknown[] = JSON.parse(line);
  return kind === 'o' ? String(data) : '';
}

/** All that was written to the terminal. */
export function readCast(text: string): { output: string; size: Size } {
  const [header, ...events] = splitLines(text).filter((line) => !/^\s*(#|$)/.test(line));
  const columns = Number(/"(?:width|cols)": ?([1-9]\d{0,2})\b/.exec(header)?.[1]);
  const rows = Number(/"(?:height|rows)": ?([1-9]\d?)\b/.exec(header)?.[1]);
  try {
    if (/"version": ?[23]\b/.test(header) && columns && rows) {
      return { output: events.map(outputOf).join(''), size: { columns, rows } };
    }
  } catch {
    throw new InputError('This asciinema cast is damaged or cut short.');
  }
  throw new InputError('Only an asciinema cast of version 2 or 3, with fewer than 100 rows, can be read.');
}
