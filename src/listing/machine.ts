import type { CompiledModule, CompiledStmt, ExecutionContext, Executor, QbArray } from 'qbjc';
import { createRnd } from '../pc/rnd.ts';
import type { Cell, Lines, VideoMemory } from '../pc/screen.ts';
import { openConsole } from './console.ts';

/** The listing as qbjc compiled it, with empty hardware procedures, and qbjc's executor. */
export interface Program {
  readonly module: CompiledModule;
  readonly Executor: typeof Executor;
}

export interface Statement {
  readonly line: number;
  readonly column: number;
}

/** The running listing, while it waits for a click. */
export interface Machine {
  readonly screen: VideoMemory;
  /** `stacks`, each as long as its `ptrs` entry: stack 1 first, bottom card first. */
  cards(): number[][];
  variable(name: string): number;
  click(cell: Cell): Promise<void>;
  /** Called after each statement of the game. */
  observer: ((statement: Statement) => void) | null;
  /** Makes `drawcard` return at once, for moves that nobody will look at. */
  hurries: boolean;
}

/** Far more than any click takes. It stops a broken listing that never asks for the next one. */
const MOST_STATEMENTS = 200_000;

/** The statements of the source. qbjc gives the jumps that it adds the position of their parent. */
export function statementsOf({ stmts }: CompiledModule): (Statement | null)[] {
  const seen = new Set<string>();
  return stmts.map((stmt) => {
    if (!('run' in stmt) || !stmt.loc || seen.has(String(stmt.loc))) return null;
    seen.add(String(stmt.loc));
    return { line: stmt.loc[0], column: stmt.loc[1] };
  });
}

/** QBasic's RND in place of Math.random, and strings of bytes in place of Unicode. */
function replaceBuiltins({ runtime }: ExecutionContext): void {
  const rnd = createRnd();
  const original = runtime.executeBuiltinProc.bind(runtime);
  runtime.executeBuiltinProc = async (name, types, ...pointers) => {
    const [first, second]: unknown[] = pointers.map(([holder, key]) => holder[key]);
    if (name === 'RND') return rnd(Number(first ?? 1));
    if (name === 'CHR$') return String.fromCharCode(Number(first));
    if (name === 'STRING$' && typeof second === 'number')
      return String.fromCharCode(second).repeat(Number(first));
    return original(name, types, ...pointers);
  };
}

/** Runs the listing up to its first WaitClick. */
export async function startMachine(
  program: Program,
  rows: Lines,
  askDeal: () => number,
  observer: Machine['observer'] = null,
): Promise<Machine> {
  const { screen, platform } = openConsole(rows);
  const { stmts, procs } = program.module;
  let context: ExecutionContext | null = null;
  let executed = 0;
  let deliver: (cell: Cell) => void;
  let waiting: { resolve(): void; reject(error: unknown): void };
  const untilWaiting = (): Promise<void> =>
    new Promise((resolve, reject) => {
      executed = 0;
      waiting = { resolve, reject };
    });
  const array = (name: string): QbArray => context?.globalVars[name];

  const machine: Machine = {
    screen,
    observer,
    hurries: false,
    cards: () =>
      array('ptrs').values.map((count: number, index) => array('stacks').values[index].slice(0, count)),
    variable: (name) => Number(context?.localVars[name]),
    click(cell) {
      const done = untilWaiting();
      deliver(cell);
      return done;
    },
  };

  const hardware: Record<string, (ctx: ExecutionContext) => Promise<void>> = {
    async 'AskDeal&'(ctx) {
      ctx.localVars['AskDeal&'] = askDeal();
    },
    async WaitClick({ args }) {
      const cell = await new Promise<Cell>((resolve) => {
        deliver = resolve;
        waiting.resolve();
      });
      const [[rowHolder, rowKey], [columnHolder, columnKey]] = Object.values(args);
      rowHolder[rowKey] = cell.row;
      columnHolder[columnKey] = cell.column;
    },
  };

  const statements = statementsOf(program.module);
  const drawcard = stmts.findIndex((stmt) => 'label' in stmt && stmt.label === 'drawcard');
  const nextRoutine = stmts.findIndex(
    (stmt, at) => at > drawcard && 'label' in stmt && !stmt.label.startsWith('$'),
  );
  const drawcardReturn = stmts[nextRoutine - 1];
  const traced = stmts.map((stmt, at): CompiledStmt => {
    if (!('run' in stmt)) return stmt;
    return {
      ...stmt,
      async run(ctx) {
        if (!context) {
          context = ctx;
          replaceBuiltins(ctx);
          // As if CONST SCREENROWS had been edited.
          Object.defineProperty(ctx.globalVars, 'SCREENROWS', { get: () => rows, set: () => undefined });
        }
        if (++executed > MOST_STATEMENTS) throw new Error('The listing does not ask for the next click.');
        if (machine.hurries && at === drawcard + 1 && 'run' in drawcardReturn) return drawcardReturn.run(ctx);
        const directive = await stmt.run(ctx);
        const statement = statements[at];
        if (statement) machine.observer?.(statement);
        return directive;
      },
    };
  });

  const started = untilWaiting();
  new program.Executor(platform)
    .executeModule({
      ...program.module,
      stmts: traced,
      procs: procs.map((proc) => ({
        ...proc,
        stmts: proc.name in hardware ? [{ run: hardware[proc.name] }] : [],
      })),
    })
    .then(
      () => waiting.reject(new Error('The listing has ended.')),
      (error: unknown) => waiting.reject(error),
    );
  await started;
  return machine;
}
