// WebKitGTK, by the few WebDriver commands that the tests need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { findProgram } from './chromium.ts';

export const webkitDriver = findProgram(process.env.WEBKIT_DRIVER, ['WebKitWebDriver']);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

export async function launchWebkit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1366x768x24', 'dbus-launch', '--exit-with-x11', webkitDriver, `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, LANG: 'C.UTF-8', LANGUAGE: 'en' },
    },
  );
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send('/status'), { timeout: 30_000, interval: 200 });
  const { sessionId } = await send('/session', { capabilities: {} });
  const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
  await command('window/rect', { x: 0, y: 0, width: 1366, height: 700 });
  const evaluate = (action, ...args) =>
    command('execute/sync', { script: `return (${action})(...arguments)`, args });
  return {
    evaluate,
    goto: (url) => command('url', { url }),
    reload: () => command('refresh', {}),
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
    press: (value) =>
      command('actions', {
        actions: [
          { type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) },
        ],
      }),
    async click({ row, column }) {
      const box = await evaluate(() => document.getElementById('screen').getBoundingClientRect().toJSON());
      const x = Math.round(box.x + ((column - 0.5) * box.width) / 80);
      const y = Math.round(box.y + ((row - 0.5) * box.height) / 25);
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async close() {
      await send(`/session/${sessionId}`, undefined, 'DELETE').finally(() => process.kill(-driver.pid));
    },
  };
}
