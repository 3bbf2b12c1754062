import { DEFAULT_SETUP, type Variant, variantOf, withSupermoves } from '../session/games.ts';
import { listSaves, loadFirst, pruneSaves, type Sitting } from '../session/saves.ts';
import { openSession, type Session } from '../session/session.ts';
import { isWon, type Setup, statusOf } from '../table/game.ts';
import { type Phrase, say } from '../words/phrase.ts';
import { animate, dealing } from './animation.ts';
import { openLost } from './endings.ts';
import type { Host } from './host.ts';
import { ask } from './questions.ts';
import { forgetPosition, type Shell, save, tell } from './state.ts';

/** A deal that takes more positions than this to win is passed over, so that dealing stays quick. */
const DEALING_BUDGET = 30_000;

export function dealName({ board, deal }: Setup): Phrase {
  return board === null ? say('deal', deal) : say('board');
}

export function sittingFor(host: Host, session: Session): Sitting {
  const id = host.uniqueId();
  const isOwnDeal = session.position === 0 && session.game.setup.board === null;
  return { id, session, attempt: isOwnDeal ? id : null, milliseconds: 0, savedProgress: null };
}

/** Puts a game on the table. The one before stays saved if it is unfinished. */
export function sitDown(shell: Shell, sitting: Sitting): void {
  const before = shell.sitting.session;
  const { game, table, history } = sitting.session;
  if (before !== sitting.session && before.history.length > 0) save(shell);
  shell.sitting = sitting;
  shell.cursor = null;
  shell.panel = null;
  shell.lastClick = null;
  shell.demonstration = null;
  shell.hasWarned = false;
  shell.advice.clear();
  forgetPosition(shell);
  save(shell);
  if (shell.vault) pruneSaves(shell.vault, sitting);
  shell.host.announce(say('dealt', say(variantOf(game.setup).name), dealName(game.setup)));
  if (history.length === 0) animate(shell, dealing);
  const isShelved =
    before !== sitting.session && before.history.length > 0 && !isWon(before.game, before.table);
  if (isShelved && shell.vault) tell(shell, say('shelved'));
  if (statusOf(game, table) === 'lost') openLost(shell, say('noMoves'));
}

export function setupFor(shell: Shell, { game, deck }: Variant, deal: number): Setup {
  const { lines } = shell.sitting.session.game.setup;
  const isSameGame = game === shell.sitting.session.game.setup.game;
  const setup = { ...DEFAULT_SETUP, game, deck, deal, lines: isSameGame ? lines : DEFAULT_SETUP.lines };
  return withSupermoves(setup, shell.options.supermoves);
}

export function currentVariant({ sitting }: Shell): Variant {
  return variantOf(sitting.session.game.setup);
}

export function startGame(shell: Shell, session: Session): void {
  sitDown(shell, sittingFor(shell.host, session));
}

export function newDeal(shell: Shell, variant = currentVariant(shell)): void {
  const session = openSession(setupFor(shell, variant, shell.host.askDeal()));
  if (!shell.options.winnableOnly) {
    startGame(shell, session);
    return;
  }
  shell.note = say('seekingDeal');
  const question = { setup: session.game.setup, table: session.table, budget: DEALING_BUDGET };
  const deal = (): void => startGame(shell, session);
  ask(shell, question, ({ verdict }) => (verdict === 'won' ? deal() : newDeal(shell, variant)), deal);
}

/** Goes to the variant's own game, or deals one if it has none. */
export function switchVariant(shell: Shell, variant: Variant): void {
  const { vault } = shell;
  if (variant === currentVariant(shell)) return;
  const own = vault ? listSaves(vault).filter(({ setup }) => variantOf(setup) === variant) : [];
  const sitting = vault && loadFirst(vault, own);
  if (sitting) sitDown(shell, sitting);
  else newDeal(shell, variant);
}
