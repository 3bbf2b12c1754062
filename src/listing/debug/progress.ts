// Where the program stands, as words and as marks on its lines.
import { describeFault } from '../../basic/errors.ts';
import { type Phrase, say, type WordKey } from '../../words/phrase.ts';
import type { Bench } from './bench.ts';

export interface LineMark {
  readonly line: number;
  readonly classes: string;
  /** Shown under the line. */
  readonly note?: string;
}

export interface Progress {
  readonly caption: Phrase[];
  readonly marks: LineMark[];
  /** The line that runs next, while the program is paused. */
  readonly current: number | null;
  /** The line that is most worth a look. */
  readonly telling: number | null;
  /** What the lines that are marked as run were run for. */
  readonly ran: WordKey;
}

const SUBJECTS = { deal: 'ranDeal', move: 'ranMove', click: 'ranClick' } as const;

export function progressOf(bench: Bench, isEdited: boolean): Progress {
  const { fault, follower, outcome, debugger: running } = bench;
  const marks: LineMark[] = [...bench.breakpoints].map((line) => ({ line, classes: 'breakpoint' }));
  const plain: Progress = {
    caption: [],
    marks,
    current: null,
    telling: null,
    ran: follower ? SUBJECTS[follower.subject] : 'ranAlone',
  };
  // The lines that ran are no longer where they were.
  if (isEdited) return { ...plain, caption: [say('notRunYet')] };
  if (fault) {
    const more = bench.moreFaults;
    marks.push(
      ...[fault, ...more].map((each) => ({ line: each.line, classes: 'error', note: describeFault(each) })),
    );
    const others = more.length > 0 ? [say('moreErrors', more.map(({ line }) => line).join(', '))] : [];
    return {
      ...plain,
      caption: [say('atLine', fault.line, describeFault(fault)), ...others],
      telling: fault.line,
    };
  }
  if (bench.isGoingBack) return { ...plain, caption: [say('goingBack')] };
  const hasRefusedAlone = !follower && running?.trace.refusal;
  if (!running || (bench.isBusy && !hasRefusedAlone)) return { ...plain, caption: [say('isRunning')] };
  const { trace, program, changedLine } = running;
  for (const line of trace.lines.keys()) marks.push({ line, classes: 'ran' });
  if (running.isPaused) {
    const { line } = program.site;
    const count = outcome ? `${trace.count}/${outcome.count}` : trace.count;
    marks.push(
      { line, classes: 'current' },
      ...(changedLine ? [{ line: changedLine, classes: 'changed' }] : []),
    );
    return {
      ...plain,
      caption: [...(changedLine ? [say('changedAt', changedLine)] : []), say('atStatement', count, line)],
      current: line,
      telling: line,
    };
  }
  if (program.isOver)
    return { ...plain, caption: [say(running.source.text.trim() ? 'hasEnded' : 'isEmpty')] };
  if (trace.count === 0) return plain;
  if (!trace.refusal) return { ...plain, caption: [say('allStatements', trace.count)] };
  const { line, reason } = trace.refusal;
  marks.push({ line, classes: 'refusing' });
  return { ...plain, caption: [say('refusedAt', line, reason)], telling: line };
}
