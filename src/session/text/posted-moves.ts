import { type Attempt, type Reading, tryReading } from '../../freecell/posted/solution.ts';
import { wordedMoves } from '../../freecell/posted/worded.ts';
import { InputError } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { gameFor } from '../play/games.ts';
import { copySession, play, type Session } from '../play/session.ts';
import { listMoves, playMoves, refusalError } from './move-list.ts';

export interface Posted {
  readonly session: Session;
  /** Which looser reading was taken, if one was. */
  readonly notes: Phrase[];
}

/** The fewest guesses first. */
const READINGS: readonly Reading[] = [
  { automoves: 'never', guessesCounts: true },
  { automoves: 'afterMoves', guessesCounts: false },
  { automoves: 'afterMoves', guessesCounts: true },
  { automoves: 'fromTheDeal', guessesCounts: false },
  { automoves: 'fromTheDeal', guessesCounts: true },
];

export function listPostedMoves(lines: readonly Line[]): Line[] {
  const worded = wordedMoves(
    lines.map(({ number, text }) => ({ number, text: text.replace(/#(?!\d).*/, '') })),
  );
  return worded.length > 0 ? worded : listMoves(lines);
}

function notesOn({ automoves, guessesCounts }: Reading): Phrase[] {
  return [
    ...(automoves === 'never' ? [] : [say('readWithAutomoves')]),
    ...(guessesCounts ? [say('readWithCounts')] : []),
  ];
}

function loosely(
  from: Session,
  words: readonly Line[],
  automoves: boolean,
): Posted | (Attempt & { reading: Reading }) {
  const texts = words.map(({ text }) => text.toLowerCase());
  const readings = READINGS.filter((reading) => !automoves || reading.automoves !== 'never');
  const failures: (Attempt & { reading: Reading })[] = [];
  for (const mustWin of automoves ? [true, false] : [true]) {
    for (const reading of readings) {
      const attempt = tryReading(from.game, from.table, texts, reading, mustWin);
      failures.push({ ...attempt, reading });
      if (!attempt.steps) continue;
      const session = copySession(from);
      for (const { move, automatic } of attempt.steps) play(session, move, automatic);
      return { session, notes: notesOn(automoves ? { ...reading, automoves: 'never' } : reading) };
    }
  }
  return failures.reduce((best, failure) => (failure.reached > best.reached ? failure : best));
}

/** Plays the moves on a copy. Where the strict reading fails, a looser one counts only if it wins, or is asked for. */
export function playPosted(
  from: Session,
  words: readonly Line[],
  { automoves = false, maySwitchRules = false } = {},
): Posted {
  const { setup } = from.game;
  if (automoves && setup.game !== 'freecell') throw new InputError(say('onlyFor', 'automoves', 'freecell'));
  const strict = copySession(from);
  let strictError: unknown;
  try {
    if (!automoves) playMoves(strict, words);
    if (!automoves) return { session: strict, notes: [] };
  } catch (error) {
    if (!(error instanceof InputError) || setup.game !== 'freecell') throw error;
    strictError = error;
  }
  const result = loosely(from, words, automoves);
  if ('session' in result) return result;
  const freer = setup.supermoves
    ? result
    : loosely({ ...from, game: gameFor({ ...setup, supermoves: true }) }, words, automoves);
  if ('session' in freer && maySwitchRules) {
    return { ...freer, notes: [...freer.notes, say('readWithSupermoves')] };
  }

  const { reached, refusal, reading } = result;
  if (strictError && reached <= strict.position - from.position) throw strictError;
  const cause = refusal
    ? refusalError(reached, words[reached], refusal).phrase
    : strictError instanceof InputError
      ? strictError.phrase
      : say('noMoves');
  const guess = say(reading.automoves === 'never' ? 'withCounts' : 'withAutomoves');
  throw new InputError(
    say(!refusal ? 'playsButLoses' : refusal.remedy ? 'furthestReading' : 'furthestAndSlip', cause, guess),
  );
}
