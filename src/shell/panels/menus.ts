import { ALL_KINDS, VARIANTS, type Variant } from '../../session/play/games.ts';
import type { GameKind } from '../../table/kind.ts';
import type { Item, Menu } from '../../tui/widgets.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { showPanel } from '../actions/effects.ts';
import { COMMANDS, type CommandId, variantCommand } from '../commands/table.ts';
import { inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonFor, buttonsFor, itemOf, wordFor } from './items.ts';

type Entry = CommandId | Variant;

function commandsOfGames(menu: keyof GameKind['commands']): CommandId[] {
  return ALL_KINDS.flatMap(({ commands }) => commands[menu]);
}

const MENUS: readonly { title: WordKey; groups: (readonly Entry[])[] }[] = [
  {
    title: 'gameMenu',
    groups: [
      ['newDeal', 'dealByNumber', 'dailyDeal', 'restart', 'unfinished'],
      [...VARIANTS, ...commandsOfGames('gameMenu')],
      ['statistics'],
      ['dosView'],
    ],
  },
  {
    title: 'fileMenu',
    groups: [
      ['openFile', 'paste', 'saveRecord'],
      ['linkToDeal', 'linkToPosition', 'copyMoves', 'copyBoard'],
      ['saveText', 'savePng', 'saveGif'],
      ['exportAll', 'importAll', 'saveOneFile'],
    ],
  },
  {
    title: 'moveMenu',
    groups: [
      ['undo', 'redo', 'redoAll'],
      ['hint', 'canBeWon', 'backToWinnable', 'showMe', 'noPeeking'],
    ],
  },
  {
    title: 'optionsMenu',
    groups: [
      ['comforts', 'chooseComforts'],
      ['sound', ...commandsOfGames('optionsMenu'), 'winnableOnly', 'warnWhenLost'],
      ['cardLook', 'tall', 'bookLines', 'scanlines', 'fullScreen', 'listing'],
      ['browserLanguage', 'en', 'es', 'ru'],
    ],
  },
  { title: 'helpMenu', groups: [['howToPlay', 'rules', 'keys', 'about', 'titleScreen']] },
];

export const MENU_COUNT = MENUS.length;

export function menuAt(shell: Shell, slot: number): Menu {
  const itemFor = (entry: Entry): Item => {
    if (typeof entry !== 'string') return itemOf(shell, entry.name, variantCommand(entry));
    const item = buttonFor(shell, entry);
    return COMMANDS[entry].opensDialog ? { ...item, label: inWords(shell, say('more', item.label)) } : item;
  };
  const { title, groups } = MENUS[slot];
  return {
    kind: 'menu',
    title: wordFor(shell, title),
    groups: groups.map((entries) => entries.map(itemFor)),
  };
}

/** The titles of the menus, in the order of their slots, and then the two items that act at once. */
export function barItems(shell: Shell): Item[] {
  const titles = MENUS.map(({ title }, slot) => ({
    label: wordFor(shell, title),
    run: () => showPanel(shell, { kind: 'menu', slot }),
  }));
  return [...titles, ...buttonsFor(shell, 'listing', 'comforts')];
}
