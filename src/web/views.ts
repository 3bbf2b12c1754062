// Draws the page from `app.view`, and fetches a view when it is first wanted.
import type { InputError } from '../input/error.ts';
import { reportingBadInput, type Shell, setVisible, type View } from '../shell/index.ts';
import type { Run } from './dos/run.ts';
import type { DosView } from './dos/view.ts';
import type { Workbench } from './listing/workbench.ts';
import type { Page } from './page/page.ts';
import { part } from './services/parts.ts';
import type { Update } from './update.ts';

export interface Views {
  open(view: View): void;
  /** Goes back to the view that the DOS view was opened from. */
  leaveDos(): void;
  /** Plays the program of a link alone. */
  playShared(packed: string): void;
  withWorkbench(use: (workbench: Workbench) => void): void;
  /** Whether a program's screen stands in the table's place. */
  hidesTable(): boolean;
  /** Call it after each change. */
  show(): void;
}

export function openViews(shell: Shell, update: Update, page: Page): Views {
  let workbench: Workbench | undefined;
  let dos: DosView | undefined;
  /** It outlives the DOS view, and goes on when that opens again. */
  let listingRun: Run | undefined;
  let underDos: View = 'game';
  /** The latest choice. A view whose part comes late must not replace a later one. */
  let wanted: View = 'game';

  const withWorkbench = part(update, async () => {
    const { openWorkbench } = await import('./listing/workbench.ts');
    workbench ??= openWorkbench(shell, update, page.display, openDos);
    return workbench;
  });
  const withDos = part(update, () => import('./dos/view.ts'));

  function setView(view: View): void {
    wanted = view;
    shell.app.view = view;
    setVisible(shell, view !== 'dos' && !document.hidden);
  }

  function leaveDos(): void {
    if (wanted === 'dos') setView(shell.app.view === 'dos' ? underDos : shell.app.view);
  }

  /** Without a run it shows our listing. */
  function openDos(run?: Run): void {
    wanted = 'dos';
    withDos(({ createDosView, ourRun }) => {
      if (wanted !== 'dos' || shell.app.view === 'dos') return;
      dos?.show();
      underDos = shell.app.view;
      if (!run) listingRun ??= ourRun(shell, update);
      const shown = run ?? listingRun;
      dos = shown && createDosView(shell, update, () => update(leaveDos), shown);
      setView('dos');
    });
  }

  function playShared(packed: string): void {
    wanted = 'dos';
    const load = async (): Promise<Run | InputError> => {
      const [{ sharedRun }] = await Promise.all([import('./dos/shared-run.ts'), import('./dos/view.ts')]);
      return sharedRun(packed).catch((error: InputError) => error);
    };
    part(
      update,
      load,
    )((run) =>
      reportingBadInput(shell, () => {
        if (run instanceof Error) throw run;
        if (wanted === 'dos') openDos(run);
      }),
    );
  }

  function open(view: View): void {
    wanted = view;
    if (view === 'dos') openDos();
    else if (view === 'listing') withWorkbench(() => wanted === view && setView(view));
    else setView(view);
  }

  function show(): void {
    workbench?.show();
    dos?.show();
  }

  function hidesTable(): boolean {
    const { view } = shell.app;
    return view === 'dos' || (view === 'listing' && workbench?.hidesTable() === true);
  }

  return { open, leaveDos, playShared, withWorkbench, hidesTable, show };
}
