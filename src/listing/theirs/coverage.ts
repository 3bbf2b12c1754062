// Which combinations of conditions have been tried, so that play can be steered to the others.
import { STOCK, WASTE } from '../../solit/around/stock-rules.ts';
import { rankOf, suitOf } from '../../table/cards.ts';
import type { Outcome } from '../../table/game.ts';
import { cardAt, type Table, topCard } from '../../table/stacks.ts';
import type { Attempt } from './attempts.ts';

/** All that a rule could read, with how many values each has. */
const CONDITIONS = {
  source: 14,
  receiver: 14,
  card: 53,
  count: 14,
  'top card': 54,
  fit: 16,
  'source height': 25,
  'receiver height': 25,
  stock: 25,
  waste: 25,
  passes: 12,
  'cards home': 53,
  'moves made': 12,
} as const;

type Condition = keyof typeof CONDITIONS;
export type Situation = Readonly<Record<Condition, number>>;

export const CONDITION_NAMES = Object.keys(CONDITIONS).filter(
  (name): name is Condition => name in CONDITIONS,
);
const SIZES = Object.values(CONDITIONS);
const STARTS = SIZES.map((_, at) => SIZES.slice(0, at).reduce((sum: number, size) => sum + size, 0));
const VALUES = SIZES.reduce((sum: number, size) => sum + size, 0);

/** These are covered three at a time too. */
const TRIPLES: readonly (readonly [Condition, Condition, Condition])[] = [
  ['source', 'card', 'receiver'],
  ['source', 'count', 'receiver'],
  ['count', 'receiver height', 'receiver'],
  ['count', 'card', 'source height'],
];

/** Any card from a column to another, from the waste or a foundation to a column, and from 1-8 to a foundation. */
export const LEGAL_TRIPLES = 52 * (7 * 6 + 5 * 7 + 8 * 4);

export function cardsHome({ ptrs }: Table): number {
  return ptrs[9] + ptrs[10] + ptrs[11] + ptrs[12];
}

/** How near a card comes to fitting on another: by the step of their ranks, and by suit and colour. */
function fitOf(card: number, top: number): number {
  if (top <= 0) return 15;
  const step = (rankOf(top) - rankOf(card) + 14) % 13;
  const kinship = suitOf(card) === suitOf(top) ? 0 : 1 + Number(suitOf(card) >> 1 !== suitOf(top) >> 1);
  return 3 * Math.min(step, 4) + kinship;
}

/** Counts that have no end are told apart by their powers of two. */
function magnitudeOf(count: number, exactUpTo: number): number {
  return Math.min(11, count <= exactUpTo ? count : exactUpTo + Math.floor(Math.log2(count - exactUpTo + 1)));
}

export function situationOf(table: Table, { source, to }: Attempt, movesMade: number): Situation {
  const { ptrs } = table;
  const card = Math.abs(cardAt(table, source));
  const receiver = to ?? 0;
  const top = to === null ? 0 : topCard(table, to);
  const height = (stack: number): number => Math.min(24, ptrs[stack]);
  return {
    source: source.stack,
    receiver,
    card,
    count: Math.min(13, ptrs[source.stack] - source.index + 1),
    'top card': top < 0 ? 53 : top,
    fit: fitOf(card, top),
    'source height': height(source.stack),
    'receiver height': height(receiver),
    stock: height(STOCK),
    waste: height(WASTE),
    passes: magnitudeOf(table.recycles, 6),
    'cards home': cardsHome(table),
    'moves made': magnitudeOf(movesMade, 0),
  };
}

function keyOf(one: number, two: number, three: number): number {
  return (one << 12) | (two << 6) | three;
}

/** What has been tried with one verdict of the port. */
class Tried {
  pairCount = 0;
  readonly triples = TRIPLES.map(() => new Set<number>());
  private readonly pairs = new Uint8Array(VALUES * VALUES);

  newTriples(situation: Situation, isNoted = false): number {
    let count = 0;
    for (const [at, [one, two, three]] of TRIPLES.entries()) {
      const key = keyOf(situation[one], situation[two], situation[three]);
      if (!this.triples[at].has(key)) count += at === 0 ? 2 : 1;
      if (isNoted) this.triples[at].add(key);
    }
    return count;
  }

  /** Of source, card and receiver. */
  isNewTriple({ source, card, receiver }: Situation): boolean {
    return !this.triples[0].has(keyOf(source, card, receiver));
  }

  newPairs(situation: Situation, isNoted = false): number {
    const values = CONDITION_NAMES.map((name, at) => STARTS[at] + situation[name]);
    let count = 0;
    for (let one = 1; one < values.length; one++) {
      for (let other = 0; other < one; other++) {
        const pair = values[one] * VALUES + values[other];
        count += 1 - this.pairs[pair];
        if (isNoted) this.pairs[pair] = 1;
      }
    }
    if (isNoted) this.pairCount += count;
    return count;
  }
}

/** A new triple is worth this many new pairs. */
const WORTH_OF_TRIPLE = 5;

export class Coverage {
  readonly legal = new Tried();
  /** Each reason for a refusal is covered apart. */
  private readonly refused = new Map<string, Tried>();
  private readonly anyRefusal = new Tried();
  readonly most = { count: 0, 'receiver height': 0 };

  private triedWith(ruling: Outcome): Tried {
    if (ruling.kind !== 'refusal') return this.legal;
    const tried = this.refused.get(ruling.reason.key) ?? new Tried();
    this.refused.set(ruling.reason.key, tried);
    return tried;
  }

  /** How much it would add. With `isNoted` it is added. */
  novelty(situation: Situation, ruling: Outcome, isNoted = false): number {
    const isLegal = ruling.kind === 'move';
    if (isNoted && isLegal && situation.receiver > 0) {
      this.most.count = Math.max(this.most.count, situation.count);
      this.most['receiver height'] = Math.max(this.most['receiver height'], situation['receiver height']);
    }
    const triples = (isLegal ? this.legal : this.anyRefusal).newTriples(situation, isNoted);
    return WORTH_OF_TRIPLE * triples + this.triedWith(ruling).newPairs(situation, isNoted);
  }

  get refusedPairs(): number {
    return [...this.refused.values()].reduce((sum, { pairCount }) => sum + pairCount, 0);
  }

  /** Of source, card and receiver. A move that has no receiver is none of them. */
  triplesOf(verdict: 'legal' | 'refused'): number {
    const [keys] = (verdict === 'legal' ? this.legal : this.anyRefusal).triples;
    return [...keys].filter((key) => key % 64 > 0).length;
  }
}
