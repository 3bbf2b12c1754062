import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../src/input/error.ts';
import type { Side } from '../../src/listing/sides.ts';
import type { Case } from '../../src/listing/verify/cases.ts';
import { swapHardware } from '../../src/node/dos/hardware.ts';
import { SOLIT_PALETTE } from '../../src/pc/palette.ts';
import { readBsave } from '../../src/screens/formats/dump.ts';

const TIME_LIMIT_MILLISECONDS = 180_000;

/** Deals and clicks come from a file. Each wait saves the arrays and the visible page of video memory. */
function testBodies({ deal, lines }: Case): Record<string, string> {
  return {
    Pause: '',
    Tone: '',
    AskDeal: `STATIC dealt&
AskDeal& = ${deal} + dealt&: dealt& = dealt& + 1`,
    WaitClick: `STATIC waits%
IF waits% = 0 THEN OPEN "CLICKS.TXT" FOR INPUT AS #1
stem$ = LTRIM$(STR$(waits%)): waits% = waits% + 1
DEF SEG = &HB800: BSAVE stem$ + ".BSV", 0, ${lines * 160}: DEF SEG
OPEN stem$ + ".TXT" FOR OUTPUT AS #2
FOR i% = 1 TO 13
  FOR j% = 1 TO ptrs(i%): PRINT #2, stacks(i%, j%); : NEXT j%
  PRINT #2, "/";
NEXT i%
CLOSE #2
IF EOF(1) THEN SYSTEM
INPUT #1, row%, column%`,
  };
}

export interface DosSide extends Side {
  /** The BSAVE file. */
  readonly dump: Buffer;
}

/** What real QBasic shows before the first click and after each. Shorter than that if it stopped. */
export function runInQBasic(qbasic: string, source: string, test: Case): DosSide[] {
  const folder = mkdtempSync(join(tmpdir(), 'solit-'));
  const write = (name: string, text: string): void =>
    writeFileSync(join(folder, name), text.replaceAll('\n', '\r\n'), 'latin1');
  try {
    const bodies = testBodies(test);
    const listing = swapHardware(source, (name) => bodies[name]);
    copyFileSync(qbasic, join(folder, 'QBASIC.EXE'));
    write('SOLIT.BAS', listing.replace(/^CONST SCREENROWS = \d+/m, `CONST SCREENROWS = ${test.lines}`));
    write('CLICKS.TXT', test.clicks.map(({ row, column }) => `${row},${column}\n`).join(''));
    write(
      'dosbox.conf',
      '[cpu]\ncore=dynamic\ncycles=max\n[mixer]\nnosound=true\n[autoexec]\nmount c .\nc:\nQBASIC /RUN SOLIT.BAS\nexit\n',
    );
    const { error } = spawnSync('dosbox', ['-conf', 'dosbox.conf'], {
      cwd: folder,
      env: { ...process.env, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' },
      timeout: TIME_LIMIT_MILLISECONDS,
      killSignal: 'SIGKILL',
    });
    if (error?.message.includes('ENOENT')) {
      throw new InputError('DOSBox is not installed: dosbox is not on the PATH.');
    }
    const sides: DosSide[] = [];
    for (let wait = 0; existsSync(join(folder, `${wait}.TXT`)); wait++) {
      const dump = readFileSync(join(folder, `${wait}.BSV`));
      const saved = readBsave(dump, {});
      // A dump holds no palette.
      const screen = saved && { ...saved, palette: SOLIT_PALETTE };
      const stacks = readFileSync(join(folder, `${wait}.TXT`), 'latin1')
        .split('/')
        .slice(0, 13);
      if (screen) {
        sides.push({ dump, screen, cards: stacks.map((stack) => (stack.match(/-?\d+/g) ?? []).map(Number)) });
      }
    }
    return sides;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
