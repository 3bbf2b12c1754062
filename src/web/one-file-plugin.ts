import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const ONE_FILE_FOLDER = 'dist/one-file';

/** What only a host can use. */
const HOSTED_ONLY = /^.*(property="og:|name="twitter:|apple-touch-icon|sandbox\.js|id="from-disk").*\n/gm;

/** Turns the hosted page's source into the one file's. vite-plugin-singlefile then puts the script and styles inside. */
export function oneFilePlugin(): Plugin {
  return {
    name: 'one-file',
    enforce: 'pre',
    resolveId(id, importer) {
      return id.endsWith('?worker') ? this.resolve(`${id}&inline`, importer) : null;
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html
          .replace(HOSTED_ONLY, '')
          .replace(
            '/icon-192.png',
            `data:image/png;base64,${readFileSync('src/web/public/icon-192.png', 'base64')}`,
          )
          .replace('/main.ts', '/one-file-main.ts'),
    },
    closeBundle() {
      const licences = ['LICENSE', 'fonts/README.md', `${ONE_FILE_FOLDER}/licences.md`]
        .map((path) => readFileSync(path, 'utf8').replaceAll('<', '&lt;'))
        .join('\n');
      const page = readFileSync(`${ONE_FILE_FOLDER}/index.html`, 'utf8');
      const end = page.lastIndexOf('</body>');
      writeFileSync(
        'dist/solit.html',
        `${page.slice(0, end)}<template id="licences">\n${licences}</template>\n${page.slice(end)}`,
      );
      mkdirSync('dist/web', { recursive: true });
      copyFileSync('dist/solit.html', 'dist/web/solit.html');
      rmSync(ONE_FILE_FOLDER, { recursive: true });
    },
  };
}

/** `npm start` builds nothing, so it makes the one file when that is asked for. */
export function oneFileOnDemand(): Plugin {
  return {
    name: 'one-file-on-demand',
    configureServer({ middlewares }) {
      middlewares.use('/solit.html', (_request, response) => {
        execSync('npx vite build --mode file', { env: { ...process.env, NODE_ENV: 'production' } });
        response.setHeader('Content-Type', 'text/html; charset=utf-8').end(readFileSync('dist/solit.html'));
      });
    },
  };
}
