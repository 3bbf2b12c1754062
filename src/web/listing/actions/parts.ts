import type { Desk } from '../../../listing/debug/desk.ts';
import type { Shell } from '../../../shell/index.ts';
import type { Phrase } from '../../../words/phrase.ts';
import type { Beeper } from '../../dos/beeper.ts';
import type { Run } from '../../dos/run.ts';
import type { Update } from '../../update.ts';
import type { CodePanes } from '../code/code-panes.ts';
import type { ListingScreen } from '../comparison.ts';
import type { Folds } from '../folds.ts';
import type { FileBar } from '../programs/file-bar.ts';
import type { RunBar } from '../run-bar.ts';
import type { StatusBar } from '../status-bar.ts';
import type { Watch } from '../watch.ts';

/** The parts of the Listing view, as its actions need them. */
export interface Parts {
  readonly shell: Shell;
  readonly update: Update;
  readonly desk: Desk;
  readonly files: FileBar;
  readonly code: CodePanes;
  readonly comparison: ListingScreen;
  readonly watch: Watch;
  readonly folds: Folds;
  readonly runBar: RunBar;
  readonly status: StatusBar;
  readonly beeper: Beeper;
  /** Asks for the view to be drawn before the next paint. */
  wake(): void;
  openDos(run: Run): void;
  /** What the view itself has to say, until the next run or edit. */
  note?: Phrase;
  /** The CONST SCREENROWS of the program that was last run. */
  screenRows: number;
}
