// A position as text: each stack's number, and its cards from the bottom. A face-down card is in parentheses.

import { errorAtLine, InputError, quoted } from '../../input/error.ts';
import type { Line } from '../../input/text.ts';
import { readCard, writeCard } from '../../table/card-text.ts';
import { FRENCH } from '../../table/decks.ts';
import type { PostReader } from '../../table/posted.ts';
import { allCards, emptyTable, pushCard, type Table } from '../../table/stacks.ts';
import { checkEachCardOnce, type WrittenCard } from '../../table/whole-pack.ts';
import { type Phrase, say } from '../../words/phrase.ts';
import { checkmove } from '../rules.ts';
import { STOCK, WASTE } from './stock-rules.ts';

/** The listing's arrays and its table have room for no more. */
export const MOST_HIDDEN = 6;
export const MOST_IN_STOCK = 24;

/** The number of a stack, a bracket, or a word. */
const PIECE = /(\d+) ?:|([(<[])|([)>\]])|[^\s,;/|()<>[\]]+/g;

interface Entry extends WrittenCard {
  readonly stack: number;
  readonly isFaceDown: boolean;
}

export function writeKlondikeBoard(table: Table): string {
  const signed = (card: number): string =>
    card < 0 ? `(${writeCard(FRENCH, -card)})` : writeCard(FRENCH, card);
  return allCards(table)
    .map((cards, above) => `${[`${above + 1}:`, ...cards.map(signed)].join(' ')}\n`)
    .join('');
}

/** FreeCell's columns and moves may be numbered too. But none is face down, and its moves go on past 13. */
function isKlondikeBoard(lines: readonly Line[]): boolean {
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  const hasFaceDown = has(/(^| )([1-7]|13) ?: ?[(<[-](10|\w)[hdcs♥♦♣♠]/i);
  const hasFoundation = has(/(^| )(9|1[0-2]) ?: ?A[hdcs♥♦♣♠]/i);
  return hasFaceDown || (hasFoundation && !has(/(^| )14 ?:/));
}

/** As PySol, Solvitaire and other solvers write a deal: a named stock, cards in angle brackets, or three digits a card. */
function isOtherNotation(lines: readonly Line[]): boolean {
  const pattern = /(^|")(talon|stock|waste)"? ?:|^<(10|\w)[hdcs]>|^\d{156}$/i;
  return lines.some(({ text }) => pattern.test(text));
}

/** Lines before the first stack and after the last card are a title or a remark. */
function withoutTitles(lines: readonly Line[]): readonly Line[] {
  const isStack = ({ text }: Line): boolean => /^\d+ ?:(?!\d\d\b)/.test(text);
  const hasCards = ({ text }: Line): boolean => /^[(<[-]?(10|\w)[hdcs♥♦♣♠](?![a-z])/i.test(text);
  const first = lines.findIndex(isStack);
  if (first < 0) throw new InputError(say(isOtherNotation(lines) ? 'otherNotation' : 'notAKlondikeBoard'));
  return lines.slice(first, lines.findLastIndex((line) => isStack(line) || hasCards(line)) + 1);
}

function entriesOf(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  const given = new Set<number>();
  let stack = 0;
  let isInBrackets = false;
  for (const { number, text } of lines) {
    const line = number || 1;
    for (const [word, label, opening, closing] of text.toUpperCase().matchAll(PIECE)) {
      if (label) {
        stack = Number(label);
        if (stack < 1 || stack > STOCK) throw errorAtLine(line, say('noSuchStack', quoted(label)));
        if (given.has(stack)) throw errorAtLine(line, say('repeatedStack', stack));
        given.add(stack);
      } else if (opening || closing) {
        isInBrackets = Boolean(opening);
      } else if (word !== '-') {
        const card = readCard(FRENCH, word.replace(/^-/, ''));
        if (card === 0) throw errorAtLine(line, say('notACard', quoted(word)));
        entries.push({ card, line, stack, isFaceDown: isInBrackets || word.startsWith('-') });
      }
    }
  }
  return entries;
}

/** Why play could not have put the card on its stack. The rules are the mirror's. */
function whyNot(table: Table, { card, stack, isFaceDown }: Entry): Phrase | null {
  const size = table.ptrs[stack];
  const isOnDealtCards = stack < WASTE && table.stacks[stack][size] <= 0;
  if (stack === STOCK) return null;
  if (isOnDealtCards) return size > MOST_HIDDEN ? say('tooManyHidden') : null;
  if (isFaceDown) return say('strayFaceDown', writeCard(FRENCH, card));
  if (stack === WASTE) return null;
  const trial = emptyTable(STOCK);
  trial.stacks[stack] = table.stacks[stack];
  trial.ptrs[stack] = size;
  pushCard(trial, WASTE, card);
  return checkmove(trial, WASTE, 1, stack, 1)?.reason ?? null;
}

/** A stack that is left out is empty. The stock is face down, marked or not. */
export function readKlondikeBoard(lines: readonly Line[]): Table {
  const entries = entriesOf(withoutTitles(lines));
  checkEachCardOnce(FRENCH, entries);
  const inStock = entries.filter(({ stack }) => stack === STOCK || stack === WASTE).length;
  if (inStock > MOST_IN_STOCK) throw new InputError(say('stockTooLarge', inStock));
  const table = emptyTable(STOCK);
  for (const entry of entries) {
    const { card, line, stack, isFaceDown } = entry;
    const reason = whyNot(table, entry);
    if (reason) throw errorAtLine(line, say('badStack', stack, reason));
    pushCard(table, stack, isFaceDown || stack === STOCK ? -card : card);
  }
  return table;
}

function boardLength(lines: readonly Line[], isMoveLine: (line: Line) => boolean): number {
  if (!isKlondikeBoard(lines)) return 0;
  return lines.findLastIndex((line) => !isMoveLine(line) && /^\d+ ?:/.test(line.text)) + 1;
}

export const KLONDIKE_POSTS: PostReader = {
  moveShape: /^\d+-\d+(v\d+)?$/,
  isBoard: (lines) => isKlondikeBoard(lines) || isOtherNotation(lines),
  boardLength,
  readBoard: (lines) => ({ deck: 'french', boards: [writeKlondikeBoard(readKlondikeBoard(lines))] }),
  wordedMoves: () => [],
  playLoosely: null,
};
