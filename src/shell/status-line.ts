import { BLACK, CYAN } from '../pc/palette.ts';
import { COLUMNS, color, printAt, type TextScreen } from '../pc/screen.ts';
import { statusOf } from '../table/game.ts';
import { type Phrase, say, written } from '../words/phrase.ts';
import { hint } from './advice.ts';
import { clockText, secondsPlayed } from './clock.ts';
import { dealName, newDeal } from './deals.ts';
import { openHelp } from './dialogs.ts';
import { undo } from './history.ts';
import { languageOf, type Shell } from './state.ts';
import type { Hotspot, Item } from './widgets.ts';

const BLANK = ' '.repeat(COLUMNS);

/** The commands that the status line and the touch buttons keep at hand. */
export function handyItems(shell: Shell): Record<'help' | 'undo' | 'hint' | 'deal', Item> {
  return {
    help: { label: say('helpMenu'), shortcut: 'F1', run: () => openHelp(shell) },
    undo: { label: say('undo'), shortcut: 'U', run: () => undo(shell) },
    hint: { label: say('hint'), shortcut: 'H', run: () => hint(shell) },
    deal: { label: say('newDeal'), shortcut: 'N', run: () => newDeal(shell) },
  };
}

/** What the line says, and the keys that it offers after that. */
export function statusContent(shell: Shell): { message: Phrase | null; items: Item[] } {
  if (shell.note) return { message: shell.note, items: [] };
  const { game, table, position } = shell.sitting.session;
  const { help, undo, hint, deal } = handyItems(shell);
  const status = statusOf(game, table);
  if (status === 'won') return { message: say('youWon'), items: [deal] };
  if (status === 'lost') return { message: say('noMoves'), items: [undo, deal] };
  return position === 0
    ? { message: say('welcome'), items: [help] }
    : { message: null, items: [help, undo, hint] };
}

export function statusLayout(shell: Shell): { message: string; spots: Hotspot[]; counters: string } {
  const language = languageOf(shell);
  const { game, position } = shell.sitting.session;
  const content = statusContent(shell);
  const message = content.message ? written(content.message, language) : '';
  let column = 2 + (message ? message.length + 1 : 0);
  const spots = content.items.map((item) => {
    const spot = {
      row: game.setup.lines,
      column,
      text: `<${written(item.shortcut ?? '', language)}=${written(item.label, language)}>`,
      item,
    };
    column += spot.text.length + 1;
    return spot;
  });
  // A long message takes the room of the clock first, and then of the labels.
  const tally = `${written(dealName(game.setup), language)}  ${written(say('moves', position), language)}`;
  const brief = `${game.setup.board === null ? `#${game.setup.deal}` : '-'} · ${position}`;
  const choices = [`│ ${tally}  ${clockText(secondsPlayed(shell))} `, `│ ${tally} `, `│ ${brief} `];
  return { message, spots, counters: choices.find((text) => column + text.length <= COLUMNS + 1) ?? '' };
}

export function statusLine(screen: TextScreen, shell: Shell): void {
  const { message, spots, counters } = statusLayout(shell);
  color(screen, BLACK, CYAN);
  printAt(screen, screen.rows, 1, BLANK);
  printAt(screen, screen.rows, 2, message);
  for (const { column, text } of spots) printAt(screen, screen.rows, column, text);
  printAt(screen, screen.rows, COLUMNS + 1 - counters.length, counters);
}
