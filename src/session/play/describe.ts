import { cardName } from '../../table/decks.ts';
import { type Game, roleOf } from '../../table/game.ts';
import { cardsOf, type Place, type Table } from '../../table/stacks.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import type { Played } from './session.ts';

export function stackName(game: Game, stack: number): Phrase {
  const role = roleOf(game, stack);
  // A cell goes by the letter of its key, as in the notation.
  const letter = role === 'cell' && Object.keys(game.keys).find((key) => game.keys[key] === stack);
  return say(role, letter ? letter.toUpperCase() : game.stacksOf[role].indexOf(stack) + 1);
}

export function describeMove(game: Game, { move, card }: Pick<Played, 'move' | 'card'>): Phrase {
  const name = cardName(game.deck, card);
  const { from, to, count } = move;
  if (from === to || game.stacksOf.stock.includes(from)) return say('turnedUp', name);
  if (game.stacksOf.stock.includes(to)) return say('turnedBack');
  return say(count > 1 ? 'movedRun' : 'movedCard', name, stackName(game, to), count - 1);
}

/** A top card comes with the name of its stack, and a covered one with how deep it lies. */
export function describePlace(game: Game, table: Table, { stack, index }: Place): Phrase {
  const card = index === 0 ? say('empty') : cardName(game.deck, table.stacks[stack][index]);
  const above = table.ptrs[stack] - index;
  if (above > 0) return say('holds', stackName(game, stack), say('covered', card, above));
  const hidden = cardsOf(table, stack).filter((code, below) => code < 0 && below + 1 < index).length;
  return say('holds', stackName(game, stack), hidden > 0 ? say('overHidden', card, hidden) : card);
}
