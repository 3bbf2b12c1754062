// The two pictures that stand in place of the table: the title, and a preview of the cards.
import { BLACK, BLUE, FELT, GOLD, LIGHT_BLUE, WHITE, YELLOW } from '../../pc/palette.ts';
import { cls, color, printAt, type TextScreen } from '../../pc/screen.ts';
import { DEFAULT_SETUP, gameFor, layoutFor } from '../../session/play/games.ts';
import { cardCode } from '../../table/cards.ts';
import type { Layout } from '../../table/layout.ts';
import { chosenCards, lookOf, sessionOf } from '../model/read.ts';
import type { Shell } from '../model/state.ts';

const LOGO = [
  '▄████▄ ▄████▄ ██     ██ ██████',
  '██▄▄▄  ██  ██ ██     ██   ██  ',
  ' ▀▀▀██ ██  ██ ██     ██   ██  ',
  '▀████▀ ▀████▀ ██████ ██   ██  ',
];
const LOGO_INKS = [WHITE, YELLOW, GOLD, GOLD];

const NARROWEST_PITCH = 5;
const BACK = -1;
const HAND = [BACK, cardCode(0, 1), cardCode(2, 11), cardCode(1, 12), cardCode(3, 13), cardCode(3, 1), BACK];

function drawRow(screen: TextScreen, layout: Layout, cards: readonly number[], row: number): void {
  const pitch = Math.max(NARROWEST_PITCH, layout.card.columns + 1);
  const left = 1 + ((screen.columns - pitch * (cards.length - 1) - layout.card.columns) >> 1);
  for (const [order, card] of cards.entries())
    layout.drawCard(screen, card, { row, column: left + pitch * order });
}

export function drawTitle(screen: TextScreen, shell: Shell): void {
  const layout = layoutFor(gameFor(DEFAULT_SETUP), { ...lookOf(shell), cards: 'fine' });
  const top = screen.rows > 25 ? 4 : 2;
  const horizon = top + LOGO.length + 1;
  color(screen, WHITE, FELT);
  cls(screen);
  for (let row = 1; row < horizon; row++) {
    const shade = row === horizon - 1 ? '░' : ' ';
    color(screen, LIGHT_BLUE, row < horizon - 1 ? BLUE : BLACK);
    printAt(screen, row, 1, shade.repeat(screen.columns));
    color(screen, YELLOW, BLUE);
    if (row === horizon - 1) continue;
    for (let column = (row * 7) % 11; column <= screen.columns; column += 13)
      printAt(screen, row, column, '·');
  }
  for (const [down, line] of LOGO.entries()) {
    color(screen, LOGO_INKS[down], BLUE);
    printAt(screen, top + down, (screen.columns - line.length) / 2, ` ${line} `);
  }
  drawRow(screen, layout, HAND, horizon + 1);
}

/** It stands where its dialog does not: a phone's comes from below. */
export function drawPreview(screen: TextScreen, shell: Shell): void {
  const { game } = sessionOf(shell);
  const layout = layoutFor(game, { ...lookOf(shell), ...chosenCards(shell) });
  const top = game.deck.ranks.length;
  const faces = [
    cardCode(0, 1),
    cardCode(2, 6),
    cardCode(2, top - 2),
    cardCode(1, top - 1),
    cardCode(3, top),
  ];
  const hasBacks = game.deck.name === 'french' || chosenCards(shell).cards === 'fine';
  color(screen, WHITE, FELT);
  cls(screen);
  drawRow(
    screen,
    layout,
    hasBacks ? [BACK, ...faces] : faces,
    shell.host.isTouch() ? 3 : screen.rows - 2 - layout.card.rows,
  );
}
