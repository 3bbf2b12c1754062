// The list of unfinished games. It holds one page at a time, so its length costs nothing.

import { variantOf } from '../../session/play/games.ts';
import { dayOf } from '../../session/storage/attempts.ts';
import type { Save } from '../../session/storage/saves.ts';
import type { Dialog, Item } from '../../tui/widgets.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { resume } from '../actions/deals.ts';
import { showPanel } from '../actions/effects.ts';
import { deleteUnfinished } from '../actions/keeping.ts';
import type { GameList } from '../model/panel.ts';
import { dealName, inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { closeButton, wordFor } from './items.ts';
import { contestName } from './statistics.ts';

const GAMES_A_PAGE = 10;
const TEXT_ROWS = 3;

function pagesOf({ saves }: GameList): number {
  return Math.ceil(saves.length / GAMES_A_PAGE);
}

function gamesShown({ saves, page }: GameList): Save[] {
  return saves.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE);
}

/** The last page is followed by the first. */
export function turnList({ game: { panel } }: Shell, list: GameList, step: number): void {
  const before = gamesShown(list).length;
  list.page = (list.page + step + pagesOf(list)) % pagesOf(list) || 0;
  // The last page is shorter, and the focus must stay on its button.
  if (panel) panel.focus = panel.focus < before ? 0 : panel.focus + gamesShown(list).length - before;
}

function labelOf(shell: Shell, { setup, touched, history, position, attempt }: Save): string {
  const day = dayOf(attempt);
  const name = contestName(shell, { ...setup, variant: variantOf(setup).name, isDaily: day !== undefined });
  // A game that was left at its start is listed by the moves that redo would make.
  const moves = say('moves', position || history.split(' ').length);
  const played = new Date(Math.min(touched, shell.host.now()));
  const date = played.toLocaleDateString(shell.app.locale.language.tag, { day: 'numeric', month: 'short' });
  return inWords(shell, say('savedGame', name, day ?? dealName(setup), moves, date));
}

function rowFor(shell: Shell, save: Save, marked: Set<string> | null): Item {
  const label = labelOf(shell, save);
  if (!marked) return { label, key: '', run: () => resume(shell, [save]) };
  const run = (): unknown => marked.delete(save.id) || marked.add(save.id);
  return { label, key: '', run, checked: marked.has(save.id), stays: true };
}

function buttonsOf(shell: Shell, list: GameList): Item[] {
  const { saves, marked } = list;
  const button = (key: WordKey, run: () => void): Item => ({ label: wordFor(shell, key), run, stays: true });
  const turning =
    pagesOf(list) > 1
      ? [
          button('previousPage', () => turnList(shell, list, -1)),
          button('nextPage', () => turnList(shell, list, 1)),
        ]
      : [];
  if (!marked) {
    const choose = button('chooseToDelete', () => showPanel(shell, { ...list, marked: new Set() }));
    return [closeButton(shell), ...turning, ...(saves.length > 0 ? [choose] : [])];
  }
  const markAll = (): void => {
    const isAll = marked.size === saves.length;
    showPanel(shell, { ...list, marked: new Set(isAll ? [] : saves.map(({ id }) => id)) });
  };
  const ask = (): void => {
    if (marked.size > 0) showPanel(shell, { kind: 'askDelete', list, ids: marked });
  };
  return [
    button('cancel', () => showPanel(shell, { ...list, marked: null })),
    ...turning,
    button('markAll', markAll),
    { ...button('remove', ask), isGreyed: marked.size === 0 },
  ];
}

export function unfinishedDialog(shell: Shell, list: GameList): Dialog {
  const { saves, page, marked } = list;
  const text = [
    ...(saves.length === 0 ? [say('noUnfinished')] : []),
    ...(marked ? [say('markToDelete', marked.size)] : []),
    ...(pagesOf(list) > 1 ? [say('pageOf', page + 1, pagesOf(list))] : []),
  ];
  return {
    kind: 'dialog',
    title: wordFor(shell, 'unfinished'),
    text: text.map((phrase) => inWords(shell, phrase)),
    groups: [...gamesShown(list).map((save) => [rowFor(shell, save, marked)]), buttonsOf(shell, list)],
    steadyRows: pagesOf(list) > 1 ? GAMES_A_PAGE + TEXT_ROWS : undefined,
  };
}

export function deleteQuestion(shell: Shell, list: GameList, ids: ReadonlySet<string>): Dialog {
  const cancel = { label: wordFor(shell, 'cancel'), run: () => showPanel(shell, list) };
  const remove = { label: wordFor(shell, 'remove'), run: () => deleteUnfinished(shell, ids) };
  return {
    kind: 'dialog',
    title: wordFor(shell, 'unfinished'),
    text: [inWords(shell, say('deleteQuestion', ids.size))],
    groups: [[cancel, remove]],
  };
}
