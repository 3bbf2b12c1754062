import { ATTEMPTS, dayOf, parseAttempt } from '../../session/storage/attempts.ts';
import type { Dialog, Item } from '../../tui/widgets.ts';
import { type Phrase, say, type WordKey } from '../../words/phrase.ts';
import { COMMANDS, type CommandId } from '../commands/table.ts';
import { clockText, inWords, scoreNow, secondsPlayed, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonsFor, closeButton, itemOf, wordFor } from './items.ts';

/** Why the game is not in the statistics, or that it was the daily one. */
function standing({ vault, game, position }: Shell): Phrase[] {
  const { attempt } = game.sitting;
  if (!vault) return [];
  if (!attempt) return [say('uncountedGiven')];
  if (vault.read(ATTEMPTS, attempt, parseAttempt)?.result === 'helped') return [say('uncountedHelped')];
  if (position.isWonAgain) return [say('uncountedAgain')];
  const day = dayOf(attempt);
  return day ? [say('dailyWon', day)] : [];
}

export function winDialog(shell: Shell): Dialog {
  const score = scoreNow(shell);
  const result = say('wonIn', sessionOf(shell).position, clockText(secondsPlayed(shell)));
  const text = [score === null ? result : say('wonWithScore', result, score), ...standing(shell)];
  // On a touch screen the dialog hides the status line, which tells of the link and the GIF.
  if (shell.host.isTouch() && shell.position.note) text.push(shell.position.note);
  const extra = (id: CommandId, label: WordKey): Item => ({
    ...itemOf(shell, label, COMMANDS[id]),
    stays: true,
  });
  const ways = [...buttonsFor(shell, 'newDeal', 'statistics'), closeButton(shell)];
  return {
    kind: 'dialog',
    title: wordFor(shell, 'youWon'),
    text: text.map((phrase) => inWords(shell, phrase)),
    groups: [[...ways, extra('linkToDeal', 'copyLink'), extra('saveGif', 'saveAsGif')]],
    edge: 'left',
  };
}
