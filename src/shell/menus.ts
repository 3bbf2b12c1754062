import { VARIANTS } from '../session/games.ts';
import { LANGUAGES, say, type Value } from '../words/phrase.ts';
import type { WordKey } from '../words/table.ts';
import { backToWinnable, canBeWon, hint, showMe } from './advice.ts';
import { currentVariant, newDeal, switchVariant } from './deals.ts';
import { helpItems, openComforts, openDealByNumber, openStatistics, openUnfinished } from './dialogs.ts';
import { redo, redoAll, restart, undo } from './history.ts';
import { changeOptions, comfortsSwitch, supermovesSwitch, switchItem, toggleSound } from './settings.ts';
import { openPanel, type Shell } from './state.ts';
import { fileItems } from './transfer.ts';
import type { Item } from './widgets.ts';

function command(shell: Shell, label: WordKey, run: (shell: Shell) => void, shortcut?: Value): Item {
  return { label: say(label), run: () => run(shell), shortcut };
}

function dialogCommand(...parts: Parameters<typeof command>): Item {
  const item = command(...parts);
  return { ...item, label: say('more', item.label) };
}

function toggleListing({ host }: Shell): void {
  host.toggleListing();
}

const gameItems = (shell: Shell): Item[][] => [
  [
    command(shell, 'newDeal', newDeal, 'N'),
    dialogCommand(shell, 'dealByNumber', openDealByNumber, 'G'),
    command(shell, 'restart', restart, say('homeKey')),
    dialogCommand(shell, 'unfinished', openUnfinished),
  ],
  VARIANTS.map((variant) => ({
    label: say(variant.name),
    checked: variant === currentVariant(shell),
    isChoice: true,
    run: () => switchVariant(shell, variant),
  })),
  [dialogCommand(shell, 'statistics', openStatistics)],
];

const moveItems = (shell: Shell): Item[][] => [
  [
    command(shell, 'undo', undo, 'U'),
    command(shell, 'redo', redo, 'R'),
    command(shell, 'redoAll', redoAll, say('endKey')),
  ],
  [
    command(shell, 'hint', hint, 'H'),
    command(shell, 'canBeWon', canBeWon),
    command(shell, 'backToWinnable', backToWinnable),
    command(shell, 'showMe', showMe),
  ],
];

const optionItems = (shell: Shell): Item[][] => [
  [comfortsSwitch(shell), dialogCommand(shell, 'chooseComforts', openComforts)],
  [
    { ...command(shell, 'sound', toggleSound, 'S'), checked: !shell.options.muted },
    supermovesSwitch(shell),
    switchItem(shell, 'winnableOnly'),
    switchItem(shell, 'warnWhenLost'),
  ],
  [null, ...LANGUAGES].map((language) => ({
    label: say(language ?? 'browserLanguage'),
    checked: shell.options.language === language,
    isChoice: true,
    run: () => changeOptions(shell, { language }),
  })),
  [
    { label: say('fullScreen'), run: shell.host.toggleFullScreen },
    command(shell, 'listing', toggleListing, 'L'),
  ],
];

const MENUS: readonly { title: WordKey; groups: (shell: Shell) => Item[][] }[] = [
  { title: 'gameMenu', groups: gameItems },
  { title: 'fileMenu', groups: fileItems },
  { title: 'moveMenu', groups: moveItems },
  { title: 'optionsMenu', groups: optionItems },
  { title: 'helpMenu', groups: (shell) => [helpItems(shell)] },
];

/** Slots wrap around, for the left and right arrows. */
export function openMenu(shell: Shell, anySlot = 0): void {
  const slot = (anySlot + MENUS.length) % MENUS.length;
  const { title, groups } = MENUS[slot];
  openPanel(shell, () => ({ kind: 'menu', title: say(title), slot, groups: groups(shell) }));
}

/** The titles of the menus, in the order of their slots, and then the two items that act at once. */
export function barItems(shell: Shell): Item[] {
  return [
    ...MENUS.map(({ title }, slot) => command(shell, title, () => openMenu(shell, slot))),
    command(shell, 'listing', toggleListing),
    comfortsSwitch(shell),
  ];
}
