import { type Phrase, say } from '../words/phrase.ts';
import { backToWinnable } from './advice.ts';
import { clockText, secondsPlayed } from './clock.ts';
import { newDeal } from './deals.ts';
import { closeButton, openStatistics } from './dialogs.ts';
import { restart, undo } from './history.ts';
import { openPanel, type Shell } from './state.ts';

export function openWon(shell: Shell): void {
  openPanel(shell, () => ({
    kind: 'dialog',
    title: say('youWon'),
    text: [say('wonIn', shell.sitting.session.position, clockText(secondsPlayed(shell)))],
    groups: [
      [
        { label: say('newDeal'), run: () => newDeal(shell) },
        { label: say('statistics'), run: () => openStatistics(shell) },
        closeButton(),
      ],
    ],
  }));
}

export function openLost(shell: Shell, reason: Phrase): void {
  const deal = { label: say('newDeal'), run: () => newDeal(shell) };
  const waysBack = [
    [{ label: say('backToWinnable'), run: () => backToWinnable(shell) }],
    [
      { label: say('undo'), run: () => undo(shell) },
      { label: say('restart'), run: () => restart(shell) },
      deal,
      closeButton(),
    ],
  ];
  openPanel(shell, () => ({
    kind: 'dialog',
    title: say('lost'),
    text: [reason],
    groups: shell.sitting.session.position > 0 ? waysBack : [[deal, closeButton()]],
  }));
}
