// Whether the program on the bench is another author's Klondike, and how it stands to the game on the table.
import { movesMade } from '../../session/play/session.ts';
import { playMove, type Shell, sessionOf, startGame } from '../../shell/index.ts';
import type { Bench } from './bench.ts';
import type { Debugger } from './debugger.ts';
import { mayBeKlondike, Partner, skipPauses } from './partner.ts';

export type Standing =
  | { readonly kind: 'none' | 'undealt' | 'unreadable' }
  | { readonly kind: 'paired' | 'otherGame'; readonly partner: Partner };

export class Pairing {
  standing: Standing = { kind: 'none' };
  private running: Debugger | null = null;
  private mouseLooks = 0;

  get partner(): Partner | null {
    return 'partner' in this.standing ? this.standing.partner : null;
  }

  /** Call it before the program runs on, and it gives the listing the port's moves. */
  lead(bench: Bench, shell: Shell): void {
    const running = bench.debugger;
    if (running !== this.running) {
      this.running = running;
      this.standing = { kind: running && mayBeKlondike(running) ? 'undealt' : 'none' };
    }
    if (!running || bench.isCatchingUp) return;
    const { partner } = this;
    const session = sessionOf(shell);
    this.mouseLooks = running.program.machine.mouseLooks;
    if (this.standing.kind === 'undealt') skipPauses(running);
    if (!partner) return;
    const isOwnGame =
      session.game.setup.board === partner.session.game.setup.board && session.game.setup.draw === 1;
    this.standing = { kind: isOwnGame ? 'paired' : 'otherGame', partner };
    if (isOwnGame) partner.follow(movesMade(session).map(({ move }) => move));
  }

  /** Call it after. It gives a change for the port, if the listing has dealt or moved. */
  news(bench: Bench): ((shell: Shell) => void) | null {
    const { running, standing } = this;
    if (!running || running.isPaused || bench.isCatchingUp) return null;
    // Until it asks for the mouse again, a move may be half made.
    if (running.program.machine.mouseLooks === this.mouseLooks && !running.program.isOver) return null;
    if (standing.kind === 'paired') {
      const move = standing.partner.takeMove();
      return move && ((shell) => playMove(shell, move));
    }
    const partner = standing.kind === 'undealt' && !running.program.isOver ? Partner.with(running) : null;
    if (partner === 'unreadable') this.standing = { kind: 'unreadable' };
    if (!partner || partner === 'unreadable') return null;
    this.standing = { kind: 'paired', partner };
    return (shell) => {
      shell.app.askedLook = { ...shell.app.askedLook, lines: partner.driver.lines };
      startGame(shell, partner.session);
    };
  }
}
