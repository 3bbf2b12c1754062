// The dialogs that show what is stored.
import { variantOf } from '../../session/play/games.ts';
import type { Contest } from '../../session/storage/attempts.ts';
import type { Save } from '../../session/storage/saves.ts';
import type { Totals } from '../../session/storage/totals.ts';
import type { Dialog } from '../../tui/widgets.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { resume } from '../actions/deals.ts';
import { clockText, dealName, inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonFor, closeButton, wordFor } from './items.ts';

function contestName(shell: Shell, { variant, draw, scoring, timed, isDaily }: Contest): string {
  if (isDaily) return inWords(shell, say(`${variant}Daily`));
  if (draw === 1 && scoring === 'none') return wordFor(shell, variant);
  const parts: WordKey[] = [draw === 3 ? 'drawThree' : 'drawOne'];
  if (scoring === 'vegas') parts.push('vegasScore');
  if (scoring === 'standard') parts.push(timed ? 'timedShort' : 'standardScore');
  return parts.map((key) => inWords(shell, say(key))).join(', ');
}

export function unfinishedDialog(shell: Shell, saves: readonly Save[]): Dialog {
  const dates = new Intl.DateTimeFormat(shell.app.locale.language.tag, { day: 'numeric', month: 'short' });
  const rows = saves.map((save) => {
    const { setup, touched, history } = save;
    const name = contestName(shell, { ...setup, variant: variantOf(setup).name });
    // A game that was left at its start is listed by the moves that redo would make.
    const moves = say('moves', save.position || history.split(' ').length);
    const date = dates.format(Math.min(touched, shell.host.now()));
    return [
      {
        label: inWords(shell, say('savedGame', name, dealName(setup), moves, date)),
        run: () => resume(shell, [save]),
      },
    ];
  });
  const text = rows.length === 0 ? [inWords(shell, say('noUnfinished'))] : [];
  return {
    kind: 'dialog',
    title: wordFor(shell, 'unfinished'),
    text,
    groups: [...rows, [closeButton(shell)]],
  };
}

export function statisticsDialog(shell: Shell, totals: readonly Totals[]): Dialog {
  const rows = totals.map((row) => {
    const { played, won, streak, bestStreak, bestSeconds, fewestMoves, bestScore } = row;
    const time = bestSeconds === null ? null : clockText(bestSeconds);
    const share = played === 0 ? null : `${Math.round((100 * won) / played)}%`;
    return [
      contestName(shell, row),
      played,
      won,
      streak,
      bestStreak,
      time,
      fewestMoves,
      share,
      bestScore,
    ].map((cell) => String(cell ?? '-'));
  });
  const table = [inWords(shell, say('statisticsHead')).split('\t'), ...rows];
  return {
    kind: 'dialog',
    title: wordFor(shell, 'statistics'),
    table,
    groups: [[closeButton(shell), buttonFor(shell, 'askReset')]],
  };
}
