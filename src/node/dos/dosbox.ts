// Runs the user's own QBasic under DOSBox, with no window, in a folder that is thrown away.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../../input/error.ts';

export interface DosJob {
  /** QBASIC.EXE. */
  readonly qbasic: Uint8Array;
  /** By paths such as "C/DATA/SCORES.TXT". C: is the program's disk, and D: holds QBasic and the tools. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly commands: readonly string[];
  /** DOSBox's setting: instructions a millisecond, or as many as it can. */
  readonly cycles: number | 'max';
  readonly seconds: number;
}

/** Null for a file that was not written. */
export type ReadFile = (path: string) => Buffer | null;

/** A job is over when this file has something in it. */
export const STATE_FILE = 'D/STATE.TXT';

function settingsFor({ cycles, commands }: DosJob): string {
  return `[cpu]
cycles=${cycles === 'max' ? 'max\ncore=dynamic' : `fixed ${cycles}`}
[mixer]
nosound=true
[render]
frameskip=10
[serial]
serial1=disabled
serial2=disabled
[autoexec]
@echo off
mount c C
mount d D
c:
cls
${commands.join('\n')}
`;
}

async function runIn(folder: string, seconds: number, isOver: () => boolean): Promise<void> {
  const box = spawn('dosbox', ['-conf', 'dosbox.conf'], {
    cwd: folder,
    env: { ...process.env, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' },
    stdio: 'ignore',
  });
  try {
    await once(box, 'spawn');
  } catch {
    throw new InputError(
      '--qbasic needs DOSBox, and there is no dosbox on the PATH. On Debian: apt install dosbox.',
    );
  }
  const exit = once(box, 'exit');
  // The timeout of spawn would keep the process alive where there is no DOSBox.
  const deadline = Date.now() + 1000 * seconds;
  while (box.exitCode === null && box.signalCode === null && !isOver() && Date.now() < deadline)
    await pause(20);
  box.kill('SIGKILL');
  await exit;
}

/** `gather` reads what the job has left. */
export async function inDosbox<T>(job: DosJob, gather: (read: ReadFile) => T): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'solit-'));
  const read: ReadFile = (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : null);
  try {
    mkdirSync(join(folder, 'C'));
    for (const [path, content] of [...job.files, ['D/QBASIC.EXE', job.qbasic] as const]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    writeFileSync(join(folder, 'dosbox.conf'), settingsFor(job));
    await runIn(folder, job.seconds, () => Boolean(read(STATE_FILE)?.length));
    return gather(read);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
