import { BLACK, BLUE, BROWN, CYAN, GOLD, LIGHT_BLUE, RED, WHITE, YELLOW } from '../pc/palette.ts';
import { cellAtOffset, color, inkOf, paperOf, printAt, type TextScreen } from '../pc/screen.ts';
import type { BackName, Layout } from './layout.ts';

interface Back {
  readonly ink: number;
  readonly paper: number;
  /** Two glyphs, laid like a chessboard. */
  readonly glyphs: string;
}

export const BACKS: Readonly<Record<BackName, Back>> = {
  lattice: { ink: LIGHT_BLUE, paper: BLUE, glyphs: '♦░' },
  crimson: { ink: GOLD, paper: RED, glyphs: '╬♦' },
  waves: { ink: BLUE, paper: CYAN, glyphs: '≈≈' },
  stars: { ink: YELLOW, paper: BLACK, glyphs: '☼·' },
  bricks: { ink: GOLD, paper: BROWN, glyphs: '┴┬' },
};

/** Plain cards with another back. The listing's own back is all that they draw on blue. */
export function withBack(plain: Layout, { ink, paper, glyphs }: Back): Layout {
  const repaint = (screen: TextScreen): void => {
    const { bytes, codePage } = screen;
    for (let at = 0; at < bytes.length; at += 2) {
      if (paperOf(bytes[at + 1]) !== BLUE) continue;
      const { row, column } = cellAtOffset(screen, at);
      const glyph = codePage.glyphs[bytes[at]];
      const isFrame = inkOf(bytes[at + 1]) === WHITE;
      color(screen, isFrame ? WHITE : ink, paper);
      printAt(screen, row, column, isFrame ? glyph : glyphs[BACKS.lattice.glyphs.indexOf(glyph)]);
    }
  };
  return {
    ...plain,
    draw(screen, table, shown) {
      plain.draw(screen, table, shown);
      repaint(screen);
    },
    drawCard(screen, card, corner) {
      plain.drawCard(screen, card, corner);
      if (card < 0) repaint(screen);
    },
  };
}
