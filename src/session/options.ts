import { LANGUAGES, type Language } from '../words/phrase.ts';
import { COMFORTS } from './comforts.ts';
import { flagIn, oneOf, type Stored, type Vault } from './vault.ts';

const SWITCHES = [...COMFORTS, 'muted', 'supermoves', 'winnableOnly', 'warnWhenLost'] as const;
export type Switch = (typeof SWITCHES)[number];

/** A language of null follows the browser. */
export type Options = Record<Switch, boolean> & { language: Language | null };

/** A first visit is the original game. */
export const DEFAULT_OPTIONS: Readonly<Options> = {
  autoTurn: false,
  fan: false,
  autoHome: false,
  autoFinish: false,
  doubleClick: false,
  drag: false,
  repick: false,
  muted: false,
  supermoves: false,
  winnableOnly: false,
  warnWhenLost: false,
  language: null,
};

function parseOptions(data: Stored): Options {
  const options = { ...DEFAULT_OPTIONS, language: oneOf([null, ...LANGUAGES], data.language ?? null) };
  for (const name of SWITCHES) options[name] = flagIn(data[name] ?? DEFAULT_OPTIONS[name]);
  return options;
}

export function loadOptions(vault: Vault): Options {
  return vault.read('options', parseOptions) ?? { ...DEFAULT_OPTIONS };
}

/** Writes only the change over what is stored, so that another tab's choices stay. */
export function saveOptions(vault: Vault, change: Partial<Options>): void {
  vault.write('options', { ...loadOptions(vault), ...change });
}
