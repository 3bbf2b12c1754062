// All that keeps a program from loading, for someone who has typed it in from paper.
import { Fault } from './errors.ts';
import { Program } from './program.ts';
import type { Source } from './source.ts';

const MOST_FAULTS = 30;

/** These may only follow from a line that has been left out. */
const CONSEQUENCE = /without|Illegal outside|Illegal in procedure/;

/** A line's number or label, which other lines may jump to. */
const LABEL = /^\s*(\d+\b|[a-z][\w.]*:)?/i;

function faultOf(source: Source): Fault | null {
  try {
    new Program(source);
    return null;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** Each line that is at fault is left out in turn, and the rest is loaded again. */
export function loadFaults(source: Source): Fault[] {
  const lines = source.text.split('\n');
  const faults: Fault[] = [];
  let lacksDim = false;
  for (let round = 0; round < 3 * MOST_FAULTS && faults.length < MOST_FAULTS; round++) {
    const fault = faultOf({ ...source, text: lines.join('\n') });
    if (!fault) break;
    const mayFollow = CONSEQUENCE.test(fault.message) || (lacksDim && fault.message === 'Array not defined');
    if (faults.length === 0 || !mayFollow) faults.push(fault);
    const line = lines[fault.line - 1] ?? '';
    lacksDim ||= /\bDIM\b/i.test(line);
    const label = LABEL.exec(line)?.[0] ?? '';
    // Without its heading, a procedure's body and all its calls would be at fault too.
    if (line === '' || /^\s*(SUB|FUNCTION)\b/i.test(line)) break;
    lines[fault.line - 1] = label === line ? '' : label;
  }
  return faults.sort((one, other) => one.line - other.line);
}
