import type { Cell, TextScreen } from '../../pc/screen.ts';
import { hasWon } from '../../session/play/session.ts';
import { clickOn, drawShell, openShell, pressKey, quietHost, sessionOf } from '../../shell/index.ts';
import { allCards } from '../../table/stacks.ts';
import type { Side } from '../sides.ts';
import { type Case, sessionAt } from './cases.ts';

export interface Port {
  click(cell: Cell): void;
  side(): Side;
}

/** The port as the browser runs it. */
export function startPort(test: Case): Port {
  const shell = openShell(quietHost(test.deal), { session: sessionAt(test), look: { lines: test.lines } });
  let screen: TextScreen | undefined;
  // The listing never says "lost".
  shell.game.panel = undefined;
  return {
    click(cell) {
      // After a win the listing deals at the next click, and the port asks first.
      const wasWon = hasWon(sessionOf(shell));
      clickOn(shell, cell);
      if (shell.game.panel) pressKey(shell, wasWon ? 'Enter' : 'Escape');
    },
    side() {
      screen = drawShell(shell, screen);
      return { screen, cards: allCards(sessionOf(shell).table) };
    },
  };
}
