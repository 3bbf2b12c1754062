import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const SOLIT = resolve('dist/cli/solit.cjs');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'solit-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment of a user's own terminal: not inside vitest, npm or CI. */
export const PLAIN_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(CI$|GITHUB_|VITEST|FORCE_COLOR|NODE_ENV|npm_)/.test(name),
    ),
  ),
  NO_COLOR: '1',
};

/** For what uses no network. Node reads that file at each start, which takes longer than most commands do. */
export const OFFLINE_ENV = { ...PLAIN_ENV, NODE_EXTRA_CA_CERTS: undefined };

export function run(command, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    env: OFFLINE_ENV,
    maxBuffer: 2 ** 26,
    ...options,
  });
  return { status, bytes: stdout, out: String(stdout), error: String(stderr) };
}

export const solit = (args, options) => run(process.execPath, [SOLIT, ...args], options);

/** Starts a server for the rest of the test, and gives the address that it prints. */
export function startServer(command, args, options = {}) {
  const server = spawn(command, args, { env: PLAIN_ENV, detached: true, ...options });
  onTestFinished(() => server.exitCode === null && process.kill(-server.pid));
  return new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const address = /http:\/\/\S+/.exec(text);
      if (address) resolve(address[0]);
    });
    server.on('exit', (status) => reject(new Error(`The server ended with status ${status}.`)));
  });
}
