// What the state says, for all the rooms above.
import { KINDS, layoutFor, type Variant, variantOf } from '../../session/play/games.ts';
import { type Session, scoreOf } from '../../session/play/session.ts';
import type { Setup } from '../../table/game.ts';
import { type Layout, type Look, PLAIN_LOOK } from '../../table/layout.ts';
import { type Phrase, say, type Value, written } from '../../words/phrase.ts';
import type { Shell } from './state.ts';

export function sessionOf(shell: Shell): Session {
  return shell.game.sitting.session;
}

export function setupOf(shell: Shell): Setup {
  return sessionOf(shell).game.setup;
}

export function inWords(shell: Shell, value: Value): string {
  return written(value, shell.app.locale.language);
}

export function currentVariant(shell: Shell): Variant {
  return variantOf(setupOf(shell));
}

export function wantsTall({ app, host }: Shell): boolean {
  return app.askedLook.layout
    ? app.askedLook.layout === 'tall'
    : (app.options.tall ?? (host.isTouch() && app.view !== 'listing'));
}

export function chosenCards({ app }: Shell): Pick<Look, 'cards' | 'back'> {
  const { askedLook, options } = app;
  return { cards: askedLook.cards ?? options.cards, back: askedLook.back ?? options.back };
}

export function wantsBookLines({ app }: Shell): boolean {
  return app.askedLook.lines ? app.askedLook.lines === 43 : app.options.bookLines;
}

/** A phone on its side has no room for the tall table. */
export function lookOf(shell: Shell): Look {
  const { host, app } = shell;
  const isTall = wantsTall(shell) && (host.isUpright() || !host.isTouch());
  const lines = !isTall && wantsBookLines(shell) && KINDS[setupOf(shell).game].has43Lines ? 43 : 25;
  // Beside the listing, the cards are the listing's.
  const { cards, back } = app.view === 'listing' ? PLAIN_LOOK : chosenCards(shell);
  return { lines, fan: app.options.fan, layout: isTall ? 'tall' : 'book', cards, back };
}

const LOOK_FIELDS = ['lines', 'fan', 'layout', 'cards', 'back'] as const;

/** The same object for as long as the game and its look stay. */
export function layoutOf(shell: Shell): Layout {
  const look = lookOf(shell);
  const known = shell.game.laidOutFor;
  if (known && LOOK_FIELDS.every((field) => known.look[field] === look[field])) return known.layout;
  shell.game.laidOutFor = { look, layout: layoutFor(sessionOf(shell).game, look) };
  return shell.game.laidOutFor.layout;
}

export function dealName({ board, deal }: Setup): Phrase {
  return board === null ? say('deal', deal) : say('board');
}

export function secondsPlayed(shell: Shell): number {
  return Math.floor(shell.game.sitting.milliseconds / 1000);
}

/** The score of this game alone, or null where none is kept. */
export function scoreNow(shell: Shell): number | null {
  return scoreOf(sessionOf(shell), secondsPlayed(shell));
}

export function clockText(seconds: number): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ''}${two(Math.floor(seconds / 60) % 60)}:${two(seconds % 60)}`;
}

export function canDrag({ app }: Shell): boolean {
  return app.options.drag || app.options.oneTap;
}
