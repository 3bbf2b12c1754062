import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../../input/error.ts';
import { type CliCommand, wholeNumber } from '../arguments.ts';
import { errorCode, printOut } from '../files.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps saves by port, so the default never changes. */
const DEFAULT_PORT = 8025;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** Requests are answered from this map and never reach the disk, so no path can lead elsewhere. */
function builtGame(): Map<string, Buffer> {
  const folder = fileURLToPath(new URL('../web', import.meta.url));
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, '/')}`, readFileSync(join(folder, name))]),
  );
}

export const serve: CliCommand = {
  help: `Usage: solit serve [--port N]

Serves the game on this computer alone and prints its address. The default port is
${DEFAULT_PORT}; 0 takes any free one.`,
  options: ['port'],
  async run({ options }) {
    const port = wholeNumber('port', options.port ?? String(DEFAULT_PORT), 0, 65535);
    const files = builtGame();
    const server = createServer(({ url = '/', method }, response) => {
      const path = url.split('?')[0].replace(/^\/$/, '/index.html');
      const content = files.get(path);
      if (method !== 'GET' && method !== 'HEAD') {
        response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      } else if (!content) {
        response.writeHead(404).end('Not found\n');
      } else {
        const type = TYPES[extname(path)] ?? 'application/octet-stream';
        response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(content);
      }
    });
    await new Promise<void>((resolve, reject) => {
      server.once('error', (error) => {
        const reason =
          errorCode(error) === 'EADDRINUSE' ? 'is taken' : `cannot be used (${errorCode(error)})`;
        reject(new InputError(`Port ${port} ${reason}. Choose another with --port.`));
      });
      server.listen(port, LOOPBACK, resolve);
    });
    const address = server.address();
    await printOut(`SOLIT is at http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}/\n`);
  },
};
