import { InputError } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import type { LoosePlayer, LooseReading, Playthrough } from '../../table/posted.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { gameFor, gamesWith, KINDS, variantOf } from '../play/games.ts';
import { copySession, play, type Session, whyClosed } from '../play/session.ts';
import { playMoves, refusalError } from './move-list.ts';

export interface Posted {
  readonly session: Session;
  /** Which looser reading was taken, if one was. */
  readonly notes: Phrase[];
}

/** The fewest guesses first. */
const READINGS: readonly LooseReading[] = [
  { automoves: 'never', guessesCounts: true },
  { automoves: 'afterMoves', guessesCounts: false },
  { automoves: 'afterMoves', guessesCounts: true },
  { automoves: 'fromTheDeal', guessesCounts: false },
  { automoves: 'fromTheDeal', guessesCounts: true },
];

function notesOn({ automoves, guessesCounts }: LooseReading): Phrase[] {
  return [
    ...(automoves === 'never' ? [] : [say('readWithAutomoves')]),
    ...(guessesCounts ? [say('readWithCounts')] : []),
  ];
}

type Failure = Playthrough & { readonly reading: LooseReading };

/** The first looser reading that gets through, or else the one that got furthest. */
function loosely(
  playLoosely: LoosePlayer,
  from: Session,
  words: readonly Line[],
  automoves: boolean,
): Posted | Failure {
  const texts = words.map(({ text }) => text.toLowerCase());
  const readings = READINGS.filter((reading) => !automoves || reading.automoves !== 'never');
  const failures: Failure[] = [];
  for (const mustWin of automoves ? [true, false] : [true]) {
    for (const reading of readings) {
      const attempt = playLoosely(from.game, from.table, texts, reading, mustWin);
      failures.push({ ...attempt, reading });
      if (!attempt.steps) continue;
      const session = copySession(from);
      for (const { move, automatic } of attempt.steps) play(session, move, automatic);
      return { session, notes: notesOn(automoves ? { ...reading, automoves: 'never' } : reading) };
    }
  }
  return failures.reduce((best, failure) => (failure.reached > best.reached ? failure : best));
}

function looseError(
  words: readonly Line[],
  { reached, refusal, reading }: Failure,
  strictCause: Phrase,
): InputError {
  const guess = say(reading.automoves === 'never' ? 'withCounts' : 'withAutomoves');
  if (!refusal) return new InputError(say('playsButLoses', strictCause, guess));
  const cause = refusalError(reached, words[reached], refusal).phrase;
  return new InputError(say(refusal.remedy ? 'furthestReading' : 'furthestAndSlip', cause, guess));
}

/** Plays as far as the moves go as written, and returns what stopped them. */
function playStrictly(session: Session, words: readonly Line[]): InputError | null {
  try {
    playMoves(session, words);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Plays the moves on a copy. Where the strict reading fails, a looser one counts only if it wins, or is asked for. */
function playSomehow(
  from: Session,
  words: readonly Line[],
  automoves: boolean,
  maySwitchRules: boolean,
): Posted {
  const { setup } = from.game;
  const { playLoosely } = KINDS[setup.game].posts;
  if (automoves && !playLoosely) {
    const games = gamesWith(({ posts }) => posts.playLoosely !== null);
    throw new InputError(say('onlyFor', 'automoves', games));
  }
  const closed = whyClosed(from);
  if (closed && words.length > 0) throw refusalError(0, words[0], closed);
  const strict = copySession(from);
  const strictError = automoves ? null : playStrictly(strict, words);
  if (!automoves && !strictError) return { session: strict, notes: [] };
  if (!playLoosely) throw strictError;

  const result = loosely(playLoosely, from, words, automoves);
  if ('session' in result) return result;
  if (maySwitchRules && !setup.supermoves) {
    const freer = loosely(
      playLoosely,
      { ...from, game: gameFor({ ...setup, supermoves: true }) },
      words,
      automoves,
    );
    if ('session' in freer) return { ...freer, notes: [...freer.notes, say('readWithSupermoves')] };
  }
  if (strictError && result.reached <= strict.position - from.position) throw strictError;
  throw looseError(words, result, strictError?.phrase ?? say('noMoves'));
}

/** `isPasted`: a player has given them to the page, and has not said which game they are for. */
export function playPosted(
  from: Session,
  words: readonly Line[],
  { automoves = false, isPasted = false } = {},
): Posted {
  try {
    return playSomehow(from, words, automoves, isPasted);
  } catch (error) {
    if (!isPasted || !(error instanceof InputError)) throw error;
    const { setup } = from.game;
    const deal = setup.board === null ? say('deal', setup.deal) : say('board');
    throw new InputError(say('triedOn', error.phrase, say(variantOf(setup).name), deal));
  }
}
