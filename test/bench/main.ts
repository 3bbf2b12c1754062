// npm run bench -- [headless] [basic] [screens] [browser] [solver]. Each part has a process of its own, so that none warms another.
import { spawnSync } from 'node:child_process';

const parts =
  process.argv.length > 2 ? process.argv.slice(2) : ['headless', 'basic', 'screens', 'browser', 'solver'];
for (const part of parts) {
  const args = ['--expose-gc', '--import', 'tsx', `test/bench/${part}.ts`];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
