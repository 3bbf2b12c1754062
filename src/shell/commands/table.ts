import type { Variant } from '../../session/play/games.ts';
import { hasWon } from '../../session/play/session.ts';
import type { Options, Switch } from '../../session/storage/options.ts';
import type { LanguageTag, WordKey } from '../../words/phrase.ts';
import { backToWinnable, canBeWon, hint, showMe } from '../actions/advice.ts';
import { dealOfTheDay, newDeal, switchVariant } from '../actions/deals.ts';
import { showPanel } from '../actions/effects.ts';
import { copyBoard, copyLink, copyMoves, exportAll, saveRecord, saveScreen } from '../actions/export.ts';
import { canRedo, canUndo, hasMoved, redo, redoAll, restart, undo } from '../actions/history.ts';
import { showUnfinished } from '../actions/keeping.ts';
import { sendSourceHome } from '../actions/play.ts';
import {
  acceptSupermoves,
  changeKlondikeRules,
  changeOptions,
  hasAllComforts,
  hasSupermoves,
  klondikeRules,
  setComforts,
  toggleSound,
  toggleSupermoves,
} from '../actions/settings.ts';
import { clearStatistics, showStatistics } from '../actions/statistics.ts';
import { playAsTheBook, playInComfort, showTitle } from '../actions/welcome.ts';
import type { HelpPage, PanelName } from '../model/panel.ts';
import { chosenCards, currentVariant, sessionOf, wantsBookLines, wantsTall } from '../model/read.ts';
import type { Shell } from '../model/state.ts';

/** Its id is the key of its words. */
export interface Command {
  run(shell: Shell): void;
  /** The first is shown in menus. Each has a plain key, because a browser may keep a function key. */
  readonly keys?: readonly string[];
  /** What the Keys page calls it, where its own words would not do there. */
  readonly meaning?: WordKey;
  readonly ownName?: string;
  readonly opensDialog?: boolean;
  readonly isChoice?: boolean;
  isChecked?(shell: Shell): boolean;
  /** A command that is not enabled is greyed. It still runs, and says why it can do nothing. */
  isEnabled?(shell: Shell): boolean;
  isOffered?(shell: Shell): boolean;
}

function page(name: PanelName, ...keys: string[]): Command {
  return { keys, run: (shell) => showPanel(shell, name) };
}

function dialog(name: PanelName): Command {
  return { ...page(name), opensDialog: true };
}

function option(
  name: Switch | 'tall',
  isChecked = ({ app }: Shell): boolean => app.options[name] === true,
): Command {
  return { isChecked, run: (shell) => changeOptions(shell, { [name]: !isChecked(shell) }) };
}

function choice<Name extends 'draw' | 'scoring'>(name: Name, value: Options[Name]): Command {
  return {
    isChoice: true,
    isChecked: (shell) => klondikeRules(shell)[name] === value,
    run: (shell) => changeKlondikeRules(shell, { [name]: value }),
  };
}

export function variantCommand(chosen: Variant): Command {
  return {
    isChoice: true,
    isChecked: (shell) => currentVariant(shell) === chosen,
    run: (shell) => switchVariant(shell, chosen),
  };
}

function language(tag: LanguageTag | null): Command {
  return {
    isChoice: true,
    run: (shell) => changeOptions(shell, { language: tag }),
    isChecked: ({ app }) => (app.askedLanguage ?? app.options.language) === tag,
  };
}

function cardLook<Name extends 'cards' | 'back'>(name: Name, value: Options[Name]): Command {
  return {
    isChoice: true,
    isChecked: (shell) => chosenCards(shell)[name] === value,
    run: (shell) => changeOptions(shell, { [name]: value }),
  };
}

function help(name: HelpPage, ...keys: string[]): Command {
  return page({ kind: 'help', page: name }, ...keys);
}

function isOpen(shell: Shell): boolean {
  return !hasWon(sessionOf(shell));
}

/** The ten digits of its keypad come before OK. */
const OK_BUTTON = 10;

const TABLE = {
  newDeal: { keys: ['n', 'F2'], run: (shell) => newDeal(shell) },
  dealByNumber: {
    keys: ['g'],
    opensDialog: true,
    run: (shell) => showPanel(shell, { kind: 'dealByNumber', typed: '', isRefused: false }, OK_BUTTON),
  },
  restart: { keys: ['Home'], run: restart, isEnabled: hasMoved },
  unfinished: { run: showUnfinished, opensDialog: true },
  statistics: { run: showStatistics, opensDialog: true },
  askReset: dialog({ kind: 'askReset' }),
  reset: { run: clearStatistics },
  dailyDeal: { run: dealOfTheDay },
  dosView: { run: ({ host }) => host.showView('dos') },

  drawAndScore: dialog({ kind: 'klondikeRules' }),
  drawOne: choice('draw', 1),
  drawThree: choice('draw', 3),
  noScore: choice('scoring', 'none'),
  standardScore: choice('scoring', 'standard'),
  vegasScore: choice('scoring', 'vegas'),
  timed: {
    isChecked: (shell) => klondikeRules(shell).timed && klondikeRules(shell).scoring === 'standard',
    run: (shell) =>
      changeKlondikeRules(shell, { scoring: 'standard', timed: !COMMANDS.timed.isChecked?.(shell) }),
  },
  carryTotal: option('carryTotal'),

  openFile: { opensDialog: true, run: ({ host }) => host.openFile() },
  paste: { keys: ['Ctrl+v'], run: ({ host }) => host.paste() },
  saveRecord: { run: saveRecord },
  linkToDeal: { run: (shell) => copyLink(shell, 'deal') },
  linkToPosition: { run: (shell) => copyLink(shell, 'position') },
  copyMoves: { run: copyMoves, isEnabled: (shell) => sessionOf(shell).position > 0 },
  copyBoard: { run: copyBoard },
  savePng: { run: (shell) => saveScreen(shell, 'png') },
  saveText: { run: (shell) => saveScreen(shell, 'text') },
  saveGif: { run: (shell) => saveScreen(shell, 'gif') },
  saveOneFile: { run: ({ host }) => host.saveOneFile() },
  exportAll: { run: exportAll },
  importAll: { opensDialog: true, run: ({ host }) => host.openFile() },

  sendHome: { keys: ['f', '9'], run: sendSourceHome },
  undo: { keys: ['u', 'Backspace', 'Ctrl+z'], run: undo, isEnabled: canUndo },
  redo: { keys: ['r', 'Ctrl+y', 'Ctrl+Shift+z'], run: redo, isEnabled: canRedo },
  redoAll: { keys: ['End'], run: redoAll, isEnabled: canRedo },
  hint: { keys: ['h'], run: hint, isEnabled: isOpen },
  canBeWon: { run: canBeWon, isEnabled: isOpen },
  backToWinnable: { run: backToWinnable, isEnabled: (shell) => isOpen(shell) && hasMoved(shell) },
  showMe: { run: showMe, isEnabled: isOpen },
  acceptSupermoves: {
    keys: ['p'],
    meaning: 'supermovesKey',
    run: acceptSupermoves,
    isOffered: ({ position }) => position.supermove !== undefined,
  },

  comforts: { run: (shell) => setComforts(shell, !hasAllComforts(shell)), isChecked: hasAllComforts },
  chooseComforts: dialog({ kind: 'comforts' }),
  autoTurn: option('autoTurn'),
  fan: option('fan'),
  autoHome: option('autoHome'),
  autoFinish: option('autoFinish'),
  doubleClick: option('doubleClick'),
  drag: option('drag'),
  repick: option('repick'),
  oneTap: option('oneTap'),
  sound: { keys: ['s'], run: toggleSound, isChecked: ({ app }) => !app.options.muted },
  supermoves: { run: toggleSupermoves, isChecked: hasSupermoves },
  winnableOnly: option('winnableOnly'),
  noPeeking: option('noPeeking'),
  warnWhenLost: option('warnWhenLost'),
  browserLanguage: language(null),
  en: language('en'),
  es: { ...language('es'), ownName: 'Español' },
  ru: { ...language('ru'), ownName: 'Русский' },
  tall: option('tall', wantsTall),
  cardLook: dialog({ kind: 'cardLook' }),
  plain: cardLook('cards', 'plain'),
  fine: cardLook('cards', 'fine'),
  lattice: cardLook('back', 'lattice'),
  crimson: cardLook('back', 'crimson'),
  waves: cardLook('back', 'waves'),
  stars: cardLook('back', 'stars'),
  bricks: cardLook('back', 'bricks'),
  bookLines: option('bookLines', wantsBookLines),
  scanlines: option('scanlines'),
  fullScreen: { keys: ['Alt+Enter'], run: ({ host }) => host.toggleFullScreen() },
  listing: {
    keys: ['l'],
    run: ({ host, app }) => host.showView(app.view === 'listing' ? 'game' : 'listing'),
  },

  menus: page({ kind: 'menu', slot: 0 }, 'm', 'F10'),
  allMenus: page({ kind: 'allMenus' }),
  helpMenu: help('howToPlay', 'F1', '?'),
  howToPlay: help('howToPlay'),
  rules: help('rules'),
  keys: help('keys'),
  about: help('about'),
  titleScreen: { run: showTitle },
  asInTheBook: { run: playAsTheBook },
  inComfort: { run: playInComfort },
  theBasic: { run: ({ host }) => host.showView('dos') },
} satisfies Partial<Record<WordKey, Command>>;

export type CommandId = keyof typeof TABLE;

/** All that a player can ask for. Keys, menus, buttons and the help page read this one table. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = TABLE;

export const COMMAND_IDS = Object.keys(TABLE).filter((id): id is CommandId => id in TABLE);
