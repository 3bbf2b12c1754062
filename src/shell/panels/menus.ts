import type { Item, Menu } from '../../tui/widgets.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { showPanel } from '../actions/effects.ts';
import { COMMANDS, type CommandId } from '../commands/table.ts';
import { inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonFor, buttonsFor, isOffered, wordFor } from './items.ts';

/** Scripts click the items of a release where they were, so a menu grows only at its end. */
const MENUS: readonly { title: WordKey; groups: CommandId[][] }[] = [
  {
    title: 'gameMenu',
    groups: [
      ['newDeal', 'dealByNumber', 'restart', 'unfinished'],
      ['klondike', 'freecellFrench', 'freecellSpanish'],
      ['statistics'],
      ['dailyDeal', 'drawAndScore', 'dosView'],
    ],
  },
  {
    title: 'fileMenu',
    groups: [
      ['openFile', 'paste', 'saveRecord'],
      ['linkToDeal', 'linkToPosition', 'copyMoves', 'copyBoard'],
      ['savePng', 'saveText'],
      ['exportAll', 'importAll', 'copyPosition', 'saveGif'],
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
      ['sound', 'supermoves', 'winnableOnly', 'warnWhenLost'],
      ['browserLanguage', 'en', 'es'],
      ['fullScreen', 'listing'],
      ['ru', 'tall', 'bookLines', 'scanlines', 'cardLook'],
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
    groups: groups.map((ids) => ids.filter((id) => isOffered(shell, id)).map(itemFor)),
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
