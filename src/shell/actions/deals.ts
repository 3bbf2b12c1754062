import { dailyDeal } from '../../session/play/daily.ts';
import {
  DEFAULT_SETUP,
  hasOption,
  type Variant,
  variantOf,
  withSupermoves,
} from '../../session/play/games.ts';
import { hasWon, isUntouched, openSession, type Session } from '../../session/play/session.ts';
import { isSameSetup } from '../../session/play/setup.ts';
import { ATTEMPTS, dailyAttempt, dayOf, parseAttempt } from '../../session/storage/attempts.ts';
import type { Options } from '../../session/storage/options.ts';
import { listSaves, loadFirst, type Sitting } from '../../session/storage/saves.ts';
import { hasOwnMoves, pruneSaves, unfinishedGames } from '../../session/storage/shelf.ts';
import type { Solution } from '../../solver/verdict.ts';
import { type Setup, statusOf } from '../../table/game.ts';
import { say } from '../../words/phrase.ts';
import type { Host } from '../model/host.ts';
import { currentVariant, dealName, sessionOf } from '../model/read.ts';
import { freshDealState, type Shell } from '../model/state.ts';
import { animate, dealing } from './animation.ts';
import { readClock } from './clock.ts';
import { ask, enterPosition, save, showUnasked, stopSolving, tell } from './effects.ts';
import { countAttempt } from './keeping.ts';
import { playComfortsNow } from './moves.ts';

/** A deal that takes more positions than this to win is passed over, so that dealing stays quick. */
const DEALING_BUDGET = 30_000;

export function sittingFor(host: Host, session: Session): Sitting {
  const id = host.uniqueId();
  const isOwnDeal = session.position === 0 && session.game.setup.board === null;
  return {
    id,
    session,
    attempt: isOwnDeal ? id : null,
    given: session.position,
    milliseconds: 0,
    savedProgress: null,
  };
}

/** Puts a game on the table. The one before stays saved if it is unfinished. */
export function takeSeat(shell: Shell, sitting: Sitting): void {
  readClock(shell);
  const left = shell.game.sitting;
  const { game, table } = sitting.session;
  const wasPlayed = left !== sitting && !isUntouched(left.session);
  const isShelved = wasPlayed && !hasWon(left.session);
  if (wasPlayed) save(shell);
  const previous = wasPlayed ? left : shell.game.previous;
  shell.game = freshDealState(sitting, previous === sitting ? undefined : previous);
  enterPosition(shell);
  shell.position.restartedFrom = sitting.restartedFrom;
  save(shell);
  shell.host.hush();
  shell.host.announce(say('dealt', say(variantOf(game.setup).name), dealName(game.setup)));
  if (shell.vault && isShelved) tell(shell, say('shelved'));
  if (shell.vault) pruneSaves(shell.vault, sitting.id, previous?.id);
  if (statusOf(game, table) === 'lost') showUnasked(shell, { kind: 'lost', reason: say('noMoves') });
}

/** The same, and a game with no moves is dealt before the player's eyes. */
export function sitDown(shell: Shell, sitting: Sitting): void {
  takeSeat(shell, sitting);
  if (sitting.session.history.length > 0) return;
  animate(shell, dealing);
  playComfortsNow(shell);
}

/** A deal under the rules that the player has chosen. */
export function setupFor(
  options: Options,
  { game, deck }: Pick<Setup, 'game' | 'deck'>,
  deal: number,
): Setup {
  const { draw, scoring, timed, supermoves } = options;
  const stock = hasOption(game, 'draw') ? { draw, scoring, timed: timed && scoring === 'standard' } : {};
  return withSupermoves({ ...DEFAULT_SETUP, game, deck, deal, ...stock }, supermoves);
}

export function startGame(shell: Shell, session: Session): void {
  sitDown(shell, sittingFor(shell.host, session));
}

export function startDeal(shell: Shell, deal: number): void {
  startGame(shell, openSession(setupFor(shell.app.options, sessionOf(shell).game.setup, deal)));
}

/** Under rules that it does not know, the solver would pass over every deal. */
function willDo({ verdict, hasOtherRules = false }: Solution): boolean {
  return verdict === 'won' || hasOtherRules;
}

export function newDeal(shell: Shell, variant = currentVariant(shell)): void {
  const session = openSession(setupFor(shell.app.options, variant, shell.host.askDeal()));
  const deal = (): void => startGame(shell, session);
  if (!shell.app.options.winnableOnly) {
    deal();
    return;
  }
  shell.position.note = say('seekingDeal');
  const question = { setup: session.game.setup, table: session.table, budget: DEALING_BUDGET };
  ask(shell, 'deal', question, (solution) => (willDo(solution) ? deal() : newDeal(shell, variant)), deal);
}

export function dealOfTheDay(shell: Shell): void {
  const date = shell.host.today();
  const variant = currentVariant(shell);
  const id = dailyAttempt(date, variant.name);
  // If the day's game is on the table already, nothing else would stop a search for another deal.
  stopSolving(shell);
  shell.position.note = undefined;
  // It may have been begun under other rules than the player has now.
  const begun = shell.vault && unfinishedGames(shell.vault, '').find(({ attempt }) => attempt === id);
  resumeOrStart(shell, begun?.setup ?? setupFor(shell.app.options, variant, dailyDeal(date, variant)), id);
  if (shell.vault?.read(ATTEMPTS, id, parseAttempt)?.result === 'won') tell(shell, say('dailyWon', date));
  // Word of the game that was left matters more.
  else if (!shell.position.note) tell(shell, say('dailyDealt', date));
}

/** Goes on with the latest unfinished game of this very setup, if there is one. */
export function resumeOrStart(shell: Shell, setup: Setup, attempt?: string): void {
  const saves = shell.vault ? listSaves(shell.vault) : [];
  const begun = saves.filter((save) => !save.isWon && hasOwnMoves(save) && isSameSetup(save.setup, setup));
  if (begun[0]?.id !== shell.game.sitting.id && !resume(shell, begun)) startGame(shell, openSession(setup));
  if (attempt) countAs(shell, attempt);
}

/** The game on the table may have begun from a link. If it still counts, it now counts as that attempt. */
function countAs(shell: Shell, attempt: string): void {
  const { vault } = shell;
  const { sitting } = shell.game;
  if (!vault || !sitting.attempt || dayOf(sitting.attempt)) return;
  const begun = vault.read(ATTEMPTS, sitting.attempt, parseAttempt);
  if (begun && begun.result !== 'open') return;
  vault.remove(ATTEMPTS, sitting.attempt);
  sitting.attempt = attempt;
  if (begun) countAttempt(shell, 'open');
  save(shell);
}

export function resume(shell: Shell, saves: readonly { id: string }[]): boolean {
  const sitting = shell.vault && loadFirst(shell.vault, saves);
  if (sitting) sitDown(shell, sitting);
  return Boolean(sitting);
}

/** Goes to the variant's own game, or deals one if it has none. */
export function switchVariant(shell: Shell, variant: Variant): void {
  if (variant === currentVariant(shell)) return;
  const own = shell.vault ? listSaves(shell.vault).filter(({ setup }) => variantOf(setup) === variant) : [];
  if (!resume(shell, own)) newDeal(shell, variant);
}
