import { readdirSync, readFileSync } from 'node:fs';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { DECLARATIONS, gradesOf, routinesOf } from '../../src/listing/routines.ts';
import type { Code, Token, Twins } from '../../src/listing/twins.ts';

loadLanguages(['basic', 'typescript']);
const BASIC = Prism.languages.extend('basic', { comment: { pattern: /'.*/, greedy: true } });

/** Where twins are looked for, in this order. */
const FOLDERS = ['solit', 'table', 'pc', 'shell', 'web'];
const ROOT = new URL('../../', import.meta.url);

function colour(file: string, first: number, lines: readonly string[], grammar: Prism.Grammar): Code {
  const flatten = (stream: Prism.TokenStream, kind: string): Token[] => {
    if (typeof stream === 'string') return [[kind, stream]];
    return Array.isArray(stream)
      ? stream.flatMap((part) => flatten(part, kind))
      : flatten(stream.content, stream.type);
  };
  const coloured: Token[][] = [[]];
  for (const [kind, text] of flatten(Prism.tokenize(lines.join('\n').trimEnd(), grammar), '')) {
    text.split('\n').forEach((piece, index) => {
      if (index > 0) coloured.push([]);
      if (piece) coloured[coloured.length - 1].push([kind, piece]);
    });
  }
  return { file, first, lines: coloured };
}

export function twinFiles(): string[] {
  return FOLDERS.flatMap((folder) =>
    readdirSync(new URL(`src/${folder}`, ROOT))
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `src/${folder}/${name}`),
  );
}

function functionName(line: string): string | undefined {
  return /^(?:export )?function (\w+)/.exec(line)?.[1].toLowerCase();
}

/** A twin runs from its comment to the next function that is exported or a twin itself. */
function findTwin(name: string, names: readonly string[], sources: Map<string, string[]>): Code {
  const isArrays = name === DECLARATIONS;
  for (const [file, lines] of sources) {
    const at = lines.findIndex((line) =>
      isArrays ? line === 'export interface Table {' : functionName(line) === name,
    );
    if (at < 0) continue;
    const withComment = (line: number): number => lines.lastIndexOf('', line) + 1;
    const next = lines.findIndex(
      (line, index) => index > at && (line.startsWith('export ') || names.includes(functionName(line) ?? '')),
    );
    const start = withComment(at);
    return colour(
      file,
      start + 1,
      lines.slice(start, next < 0 ? undefined : withComment(next)),
      Prism.languages.typescript,
    );
  }
  throw new Error(`The routine ${name} of SOLIT.BAS has no TypeScript function of that name.`);
}

export function pairRoutines(source: string): Twins[] {
  const sources = new Map(
    twinFiles().map((file) => [file, readFileSync(new URL(file, ROOT), 'utf8').split('\n')]),
  );
  const routines = routinesOf(source);
  const names = routines.map(({ name }) => name.toLowerCase());
  return routines.map((routine, index) => ({
    name: routine.name,
    grades: gradesOf(routine),
    basic: colour('SOLIT.BAS', routine.first, routine.lines, BASIC),
    typescript: findTwin(names[index], names, sources),
  }));
}
