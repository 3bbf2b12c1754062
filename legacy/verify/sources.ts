import { HOLDING_HELP, HOLDING_OPTIONS, holdToPort } from '../../src/node/cli/holding.ts';
import { runScript, twinsOrNone } from './script.ts';

await runScript('verify', {
  help: `Usage: npm run verify -- [--listing FILE] [options]

Does solit verify legacy/SOLIT.BAS with the port as it is in src/ now.

${HOLDING_HELP}`,
  options: [...HOLDING_OPTIONS, 'listing'],
  run: ({ options }) => holdToPort(options.listing ?? 'legacy/SOLIT.BAS', options, twinsOrNone()),
});
