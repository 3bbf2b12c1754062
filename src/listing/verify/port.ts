import type { Cell, TextScreen } from '../../pc/screen.ts';
import { DEFAULT_SETUP } from '../../session/play/games.ts';
import { openSession } from '../../session/play/session.ts';
import { drawShell, openShell, press, pressKey, quietHost, release, sessionOf } from '../../shell/index.ts';
import { allCards } from '../../table/stacks.ts';
import type { Side } from '../sides.ts';
import type { Case } from './cases.ts';

export interface Port {
  click(cell: Cell): void;
  side(): Side;
  isWon(): boolean;
}

/** The port as the browser runs it. */
export function startPort({ deal, lines }: Case): Port {
  const shell = openShell(quietHost(deal), {
    session: openSession({ ...DEFAULT_SETUP, deal }),
    look: { lines },
  });
  const hasWon = (): boolean => sessionOf(shell).game.isWon(sessionOf(shell).table);
  let screen: TextScreen | undefined;
  return {
    click(cell) {
      // After a win the listing deals at the next click, and the port asks first. The listing never says "lost".
      const wasWon = hasWon();
      press(shell, cell);
      release(shell);
      if (shell.game.panel) pressKey(shell, wasWon ? 'Enter' : 'Escape');
    },
    side() {
      screen = drawShell(shell, screen);
      return { screen, cards: allCards(sessionOf(shell).table) };
    },
    isWon: hasWon,
  };
}
