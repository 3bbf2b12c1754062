import type { Contest } from '../../session/storage/attempts.ts';
import type { Totals } from '../../session/storage/totals.ts';
import type { Dialog } from '../../tui/widgets.ts';
import { say, type WordKey } from '../../words/phrase.ts';
import { clockText, inWords } from '../model/read.ts';
import type { Shell } from '../model/state.ts';
import { buttonFor, closeButton, wordFor } from './items.ts';

export function contestName(shell: Shell, { variant, draw, scoring, timed, isDaily }: Contest): string {
  if (isDaily) return inWords(shell, say(`${variant}Daily`));
  if (draw === 1 && scoring === 'none') return wordFor(shell, variant);
  const parts: WordKey[] = [draw === 3 ? 'drawThree' : 'drawOne'];
  if (scoring === 'vegas') parts.push('vegasScore');
  if (scoring === 'standard') parts.push(timed ? 'timedShort' : 'standardScore');
  return parts.map((key) => inWords(shell, say(key))).join(', ');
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
