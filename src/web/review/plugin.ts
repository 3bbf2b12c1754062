import { build, type Plugin } from 'vite';

const ID = 'virtual:review-script';

/** Gives the command the review page's script as one text, to put into the file that it writes. */
export function reviewPlugin(): Plugin {
  return {
    name: 'review-script',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const built = await build({
        configFile: false,
        logLevel: 'error',
        build: { write: false, lib: { entry: 'src/web/review/main.ts', formats: ['iife'], name: 'review' } },
      });
      const [{ code }] = [built].flat().flatMap((result) => ('output' in result ? [result.output[0]] : []));
      return `export const script = ${JSON.stringify(code)};`;
    },
  };
}
