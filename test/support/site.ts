import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png' };

/** The built page under a sub-path of a plain static host. `edits` and `isGone` act as a new release would; `pages` are the host's own. */
export async function serveSite() {
  const base = '/some/sub/path/';
  const site = { url: '', requests: [], edits: {}, pages: {}, isGone: () => false, close: null };
  const server = createServer((request, response) => {
    const name = request.url.split('?')[0].slice(base.length) || 'index.html';
    const file = `dist/web/${name}`;
    site.requests.push(name);
    if (site.pages[name]) {
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end(site.pages[name]);
    }
    if (!request.url.startsWith(base) || !existsSync(file) || site.isGone(name)) {
      return response.writeHead(404).end();
    }
    const content = site.edits[name]?.(readFileSync(file, 'utf8')) ?? readFileSync(file);
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/json' }).end(content);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
