// The listing under qbjc, a compiler that we did not write: the independent witness.
import { createRequire } from 'node:module';
import type { CompiledModule, CompiledStmt, ExecutionContext, QbArray } from 'qbjc';
import { type Listing, ListingStopped } from '../../src/listing/verify/lockstep.ts';
import { POSITION_SET, swapHardware, withPositions } from '../../src/node/dos/hardware.ts';
import { createRnd } from '../../src/pc/rnd.ts';
import type { Cell } from '../../src/pc/screen.ts';
import { allCards } from '../../src/table/stacks.ts';
import { openConsole } from './qbjc-console.ts';

const qbjc: typeof import('qbjc') = createRequire(import.meta.url)('qbjc');

/** Far more than any click takes. It stops a broken listing that never asks for the next one. */
const MOST_STATEMENTS = 200_000;

/** The statements of the source. qbjc gives the jumps that it adds the position of their parent. */
function statementsOf({ stmts }: CompiledModule): (number | null)[] {
  const seen = new Set<string>();
  return stmts.map((stmt) => {
    if (!('run' in stmt) || !stmt.loc || seen.has(String(stmt.loc))) return null;
    seen.add(String(stmt.loc));
    return 1000 * stmt.loc[0] + stmt.loc[1];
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
    if (name === 'STRING$' && typeof second === 'number') {
      return String.fromCharCode(second).repeat(Number(first));
    }
    return original(name, types, ...pointers);
  };
}

async function start(
  module: CompiledModule,
  ...[[{ deal, lines }], onStatement]: Parameters<Listing['start']>
): ReturnType<Listing['start']> {
  const { screen, platform } = openConsole(lines);
  let context: ExecutionContext | null = null;
  let executed = 0;
  let nextDeal = deal;
  let deliver: (cell: Cell) => void;
  let waiting: { resolve(): void; reject(error: unknown): void };
  const untilWaiting = (): Promise<void> =>
    new Promise((resolve, reject) => {
      executed = 0;
      waiting = { resolve, reject };
    });
  const array = (name: string): QbArray => context?.globalVars[name];

  const hardware: Record<string, (ctx: ExecutionContext) => Promise<void>> = {
    async 'AskDeal&'(ctx) {
      ctx.localVars['AskDeal&'] = nextDeal++;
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

  const statements = statementsOf(module);
  const stmts = module.stmts.map((stmt, at): CompiledStmt => {
    if (!('run' in stmt)) return stmt;
    return {
      ...stmt,
      run(ctx) {
        if (!context) {
          context = ctx;
          replaceBuiltins(ctx);
          // As if CONST SCREENROWS had been edited.
          Object.defineProperty(ctx.globalVars, 'SCREENROWS', { get: () => lines, set: () => undefined });
        }
        if (++executed > MOST_STATEMENTS)
          throw new ListingStopped('The listing does not ask for the next click');
        const statement = statements[at];
        if (statement) onStatement?.(statement);
        return stmt.run(ctx);
      },
    };
  });

  const started = untilWaiting();
  const procs = module.procs.map((proc) => ({
    ...proc,
    stmts: proc.name in hardware ? [{ run: hardware[proc.name] }] : [],
  }));
  new qbjc.Executor(platform).executeModule({ ...module, stmts, procs }).then(
    () => waiting.reject(new ListingStopped('The listing has ended')),
    (error: Error) => waiting.reject(new ListingStopped(error.message)),
  );
  const click = (cell: Cell): Promise<void> => {
    const done = untilWaiting();
    deliver(cell);
    return done;
  };
  await started;
  return {
    side: () => ({
      screen,
      cards: array('ptrs').values.map((count: number, index) =>
        array('stacks').values[index].slice(0, count),
      ),
    }),
    click,
    setPosition(position) {
      for (const [above, cards] of allCards(position).entries()) {
        array('ptrs').values[above] = cards.length;
        array('stacks').values[above].splice(0, cards.length, ...cards);
      }
      return click(POSITION_SET);
    },
  };
}

/** qbjc has none of the PC's hardware, so those procedures are emptied, and `start` supplies the two that matter. */
export async function underQbjc(source: string): Promise<Listing> {
  const { code } = await qbjc.compile({
    source: swapHardware(withPositions(source), () => ''),
    sourceFileName: 'SOLIT.BAS',
  });
  const module: CompiledModule = new Function('module', `${code}; return module.exports`)({});
  return {
    statements: statementsOf(module).filter((statement) => statement !== null),
    start: (...given) => start(module, ...given),
  };
}
