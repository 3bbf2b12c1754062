import { errorAtLine, InputError, quoted } from '../../input/error.ts';
import { type Line, wordsOf } from '../../input/text.ts';
import type { Refusal, Setup } from '../../table/game.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { goTo, MAX_MOVES, openSession, play, type Session, whyClosed } from '../play/session.ts';

/** Comments, and what fc-solve prints around a solution. */
const REMARK = /#.*|^(-=-=|this game is solve?able|total number of states|this scan generated).*/i;

const LONGEST_MOVE = '+13-13'.length;

/** The moves of a text, each with its line. */
export function listMoves(lines: readonly Line[]): Line[] {
  const moves: Line[] = [];
  for (const { number, text } of lines) {
    for (const word of wordsOf(text.replace(REMARK, ''))) {
      // Spaces or a line break may stand beside the hyphen of a move.
      const last = moves.at(-1);
      if (last && last.text.length < LONGEST_MOVE && (last.text.endsWith('-') || word.startsWith('-'))) {
        moves[moves.length - 1] = { ...last, text: last.text + word };
      } else {
        moves.push({ number, text: word });
      }
    }
  }
  return moves;
}

function explained({ reason, rule, remedy }: Refusal): Phrase {
  if (rule) return say('byRule', reason, rule);
  return remedy ? say('butSupermoves', reason) : reason;
}

export function refusalError(index: number, word: Line, refusal: Refusal): InputError {
  const cause = say('badMove', index + 1, quoted(word.text), explained(refusal));
  return word.number > 0 ? errorAtLine(word.number, cause) : new InputError(cause);
}

/** Plays the moves, and throws at one that is refused. A move that starts with + was automatic. */
export function playMoves(session: Session, words: readonly Line[]): void {
  const { game, table } = session;
  if (session.position + words.length > MAX_MOVES) throw new InputError(say('sentence', say('tooManyMoves')));
  for (const [index, word] of words.entries()) {
    const automatic = word.text.startsWith('+');
    const ruling =
      whyClosed(session) ?? game.readMove(table, word.text.slice(Number(automatic)).toLowerCase());
    if (ruling.kind !== 'move') throw refusalError(index, word, ruling);
    play(session, ruling.move, automatic);
  }
}

/** The whole history, with the marks that keep a move and what it set off together. */
export function writeHistory({ history }: Session): string {
  return history.map(({ text, automatic }) => (automatic ? `+${text}` : text)).join(' ');
}

export function readHistory(setup: Setup, history: string, position: number): Session {
  const session = openSession(setup);
  playMoves(session, listMoves([{ number: 0, text: history }]));
  if (position > session.history.length) throw new RangeError('The position lies past the history.');
  goTo(session, position);
  return session;
}
