import { DRAWS, SCORINGS, type Setup } from '../../table/game.ts';
import { BACK_NAMES, CARD_STYLES, type Look } from '../../table/layout.ts';
import { LANGUAGE_TAGS, type LanguageTag } from '../../words/phrase.ts';
import { COMFORTS } from '../play/comforts.ts';
import { flagIn, oneOf, type Stored } from './fields.ts';
import type { EntryKind, Vault } from './vault.ts';

export const OPTIONS: EntryKind = { prefix: 'solit/options', migrations: [] };

const SWITCHES = [
  ...COMFORTS,
  ...(['oneTap', 'muted', 'supermoves', 'winnableOnly', 'warnWhenLost'] as const),
  ...(['timed', 'carryTotal', 'bookLines', 'scanlines', 'noPeeking'] as const),
];
export type Switch = (typeof SWITCHES)[number];

export type Options = Record<Switch, boolean> &
  Pick<Setup, 'draw' | 'scoring'> &
  Pick<Look, 'cards' | 'back'> & {
    /** Null follows the browser. */
    language: LanguageTag | null;
    /** Whether an upright screen shows the tall table. Null: it does if it is a touch screen. */
    tall: boolean | null;
  };

/** A first visit is the original game. */
export const DEFAULT_OPTIONS: Readonly<Options> = {
  autoTurn: false,
  fan: false,
  autoHome: false,
  autoFinish: false,
  doubleClick: false,
  drag: false,
  repick: false,
  oneTap: false,
  muted: false,
  supermoves: false,
  winnableOnly: false,
  warnWhenLost: false,
  timed: false,
  carryTotal: false,
  bookLines: false,
  scanlines: false,
  noPeeking: false,
  draw: 1,
  scoring: 'none',
  cards: 'plain',
  back: 'lattice',
  language: null,
  tall: null,
};

/** An option that is missing has its default, so a new one needs no new version. */
export function parseOptions(stored: Stored): Options {
  const data: Stored = { ...DEFAULT_OPTIONS, ...stored };
  const options = {
    ...DEFAULT_OPTIONS,
    draw: oneOf(DRAWS, data.draw),
    scoring: oneOf(SCORINGS, data.scoring),
    cards: oneOf(CARD_STYLES, data.cards),
    back: oneOf(BACK_NAMES, data.back),
    language: oneOf([null, ...LANGUAGE_TAGS], data.language),
    tall: oneOf([null, true, false], data.tall),
  };
  for (const name of SWITCHES) options[name] = flagIn(data[name]);
  return options;
}

export function loadOptions(vault: Vault): Options {
  return vault.read(OPTIONS, '', parseOptions) ?? { ...DEFAULT_OPTIONS };
}

/** Writes only the change over what is stored, so that another tab's choices stay. */
export function saveOptions(vault: Vault, change: Partial<Options>): void {
  vault.write(OPTIONS, '', { ...loadOptions(vault), ...change });
}
