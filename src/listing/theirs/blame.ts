// Which line of another author's listing decides an example. It knows no names, so it goes by the way that the program takes.

import type { Site } from '../../basic/compile/compiler.ts';
import { baseName } from '../../basic/compile/scope.ts';
import type { Watcher } from '../../basic/program.ts';
import type { Source } from '../../basic/source.ts';
import { type Habits, rulingOn } from './attempts.ts';
import type { Driver } from './driver.ts';
import { type Example, replay } from './examples.ts';
import { explore } from './explore.ts';

export type Open = (game: number, watcher?: Watcher) => Driver | null;

/** The steps from one statement to the next that agreeing attempts have taken. */
export interface Usual {
  readonly moving: Set<number>;
  readonly staying: Set<number>;
}

const CLICKS_WATCHED = 9000;

function stepOf(from: Site, to: Site): number {
  return from.start * 1_000_000 + to.start;
}

function recorder(trace: Site[]): Watcher {
  return (site) => {
    trace.push(site);
    return false;
  };
}

export function usualSteps(open: Open, habits: Habits): Usual {
  const usual: Usual = { moving: new Set(), staying: new Set() };
  const trace: Site[] = [];
  explore({
    habits,
    open(game) {
      trace.length = 0;
      return open(game, recorder(trace));
    },
    goesOn: ({ clicks }) => clicks < CLICKS_WATCHED,
    onParting: () => trace.splice(0),
    onAgreement(table, attempt) {
      const steps = rulingOn(table, attempt).kind === 'move' ? usual.moving : usual.staying;
      for (let at = 1; at < trace.length; at++) steps.add(stepOf(trace[at - 1], trace[at]));
      trace.length = 0;
    },
  });
  return usual;
}

function textOf(lines: readonly string[], { line, column }: Site): string {
  return (lines[line - 1] ?? '').slice(column - 1).toUpperCase();
}

/** A test of one flag, or of a function's result. */
const FLAG_TEST =
  /^(?:ELSE)?IF (?:NOT )?([A-Z][\w.]*)[%&!#]?(?:\([^()]*\))?(?: *(?:=|<>) *(?:-?[01]|TRUE|FALSE))? (?:THEN|GOTO)/;

/** A flag only passes on what an earlier line has decided, and so does the end of a function. */
function deciderOf(lines: readonly string[], trace: readonly Site[], at: number): Site {
  const text = textOf(lines, trace[at]);
  const flag = /^END FUNCTION/.test(text) ? trace[at].scope.heading?.name : FLAG_TEST.exec(text)?.[1];
  if (!flag) return trace[at];
  const sets = new RegExp(`^(LET )?${baseName(flag)}[%&!#$]? *=`);
  return trace.slice(0, at).findLast((site) => sets.test(textOf(lines, site))) ?? trace[at];
}

/** The first branch that no agreeing attempt took, or else none with the port's verdict. 0 if there is none. */
export function lineToBlame(
  open: Open,
  source: Source,
  usual: Usual,
  example: Example,
  habits: Habits,
): number {
  if (example.stop?.line) return example.stop.line;
  const trace: Site[] = [];
  const driver = open(example.game, recorder(trace));
  if (!driver || !replay(driver, example, habits, () => trace.splice(0))) return 0;
  const lines = source.text.split('\n');
  const alike = rulingOn(example.table, example.attempt).kind === 'move' ? usual.moving : usual.staying;
  const firstOutside = (...known: Set<number>[]): number =>
    trace.findIndex(
      (site, at) => trace[at + 1] && !known.some((steps) => steps.has(stepOf(site, trace[at + 1]))),
    );
  const unheard = firstOutside(usual.moving, usual.staying);
  const unlike = firstOutside(alike);
  const isDecisive =
    unheard >= 0 && (unlike === unheard || /^(ELSE)?IF /.test(textOf(lines, trace[unheard])));
  const at = isDecisive ? unheard : unlike;
  if (at >= 0) return deciderOf(lines, trace, at).line;
  return trace.findLast((site) => /^(LET )?STACKS[%&!#]?\(/.test(textOf(lines, site)))?.line ?? 0;
}
