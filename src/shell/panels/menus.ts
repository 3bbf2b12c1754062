import type { Item, Menu } from '../../tui/widgets.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { showPanel } from '../actions/effects.ts';
import { COMMANDS, type CommandId } from '../commands/table.ts';
import { inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonFor, buttonsFor, wordFor } from './items.ts';

const MENUS: readonly { title: WordKey; groups: CommandId[][] }[] = [
  {
    title: 'gameMenu',
    groups: [
      ['newDeal', 'dealByNumber', 'dailyDeal', 'restart', 'unfinished'],
      ['klondike', 'freecellFrench', 'freecellSpanish'],
      ['drawAndScore', 'supermoves'],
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
      ['exportAll', 'importAll'],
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
      ['sound', 'winnableOnly', 'warnWhenLost'],
      ['cardLook', 'tall', 'bookLines', 'scanlines', 'fullScreen', 'listing'],
      ['browserLanguage', 'en', 'es', 'ru'],
    ],
  },
  { title: 'helpMenu', groups: [['howToPlay', 'rules', 'keys', 'about', 'titleScreen']] },
];

export const MENU_COUNT = MENUS.length;

export function menuAt(shell: Shell, slot: number): Menu {
  const itemFor = (id: CommandId): Item => {
    const item = buttonFor(shell, id);
    return COMMANDS[id].opensDialog ? { ...item, label: inWords(shell, say('more', item.label)) } : item;
  };
  const { title, groups } = MENUS[slot];
  return {
    kind: 'menu',
    title: wordFor(shell, title),
    groups: groups.map((ids) => ids.map(itemFor)),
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
