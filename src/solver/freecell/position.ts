import { rankOf, suitOf } from '../../table/cards.ts';
import { buildsOn, type Deck, FRENCH } from '../../table/decks.ts';
import type { Game } from '../../table/game.ts';
import type { Move, Table } from '../../table/stacks.ts';
import type { Offer, Puzzle } from '../puzzle.ts';
import { isSafeHome } from '../safe.ts';

export const W = {
  step: 10,
  card: 10,
  cell: 10,
  cellRank: 0,
  base: 0,
  baseRank: 4,
  broken: 10,
  block: 10,
  blockGap: 4,
  blockBuilt: 5,
  blockBuiltGap: 2,
  suitBlock: 5,
  suitBlockBuilt: 2,
  cover: 4,
  coverLag: 2,
  f0: 30,
  f1: 15,
  f2: 8,
  f3: 3,
  empty: 10,
  e0: 5,
  home: 0,
  brokenGap: 0,
  cover2: 0,
  lowCard: 0,
  toCell: 0,
  toEmpty: 0,
  split: 0,
  fromCell: 0,
  count: 0,
};

const cards = new Uint8Array(17 * 32);
const tops = new Int32Array(17);
const slotOf = new Int32Array(64);
const lowest = new Uint8Array(17 * 32);
const suitLows = new Int32Array(17 * 32);
const burden = new Int32Array(17 * 32);
const runs = new Uint8Array(17 * 32);
const heights = new Int32Array(4);
const key = new Int32Array(2);
const RANK = new Uint8Array(64);
const SUIT = new Uint8Array(64);
const FITS = new Uint8Array(64 * 64);
const KEYS = new Int32Array(64 * 64 * 2);
const COST = new Int32Array(2 * 16 * 16);
const BASE = new Int32Array(16);
const CELL = new Int32Array(16);
const CROWD = new Int32Array(5 * 16);
const need = new Int32Array(17);
const wants = new Int32Array(16);
const trail: number[] = [];
const marks: number[] = [];
let deck: Deck = FRENCH;
let ready: Deck | null = null;
let supermoves = false;
let takeBacks = false;
let last = 13;
let freeCells = 0,
  emptyColumns = 0,
  firstCell = 0,
  firstEmpty = 0;

export function retune(): void {
  ready = null;
}
function prepare(): void {
  ready = deck;
  let seed = 1;
  for (let i = 0; i < KEYS.length; i++) {
    seed = (seed + 0x9e3779b9) | 0;
    let x = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    KEYS[i] = x ^ (x >>> 16);
  }
  for (let card = 1; card <= 52; card++) {
    RANK[card] = rankOf(card);
    SUIT[card] = suitOf(card);
    for (let below = 1; below <= 52; below++) FITS[card * 64 + below] = buildsOn(deck, card, below) ? 1 : 0;
  }
  for (let rank = 1; rank <= 13; rank++) {
    const own = W.card + (W.lowCard * (last - rank)) / 8;
    BASE[rank] = own + W.base + (W.baseRank * (last - rank)) / 4;
    CELL[rank] = own + W.cell + (W.cellRank * rank) / 8;
    for (let low = 1; low <= 13; low++) {
      const gap = rank - low;
      COST[rank * 16 + low] =
        own + W.broken + (gap > 0 ? W.block + (W.blockGap * gap) / 4 : (W.brokenGap * -gap) / 4);
      COST[256 + rank * 16 + low] = own + (gap > 0 ? W.blockBuilt + (W.blockBuiltGap * gap) / 4 : 0);
    }
  }
  for (let f = 0; f <= 4; f++)
    for (let e = 0; e <= 8; e++)
      CROWD[f * 16 + e] =
        200 + ([W.f0, W.f1, W.f2, W.f3][f + e] ?? 0) - W.empty * Math.min(e, 4) + (e === 0 ? W.e0 : 0);
}

function costOn(card: number, slot: number): number {
  const rank = RANK[card];
  if ((slot & 31) === 0) return BASE[rank];
  const fits = FITS[card * 64 + cards[slot]];
  const blocksSuit = rank > ((suitLows[slot] >> (4 * SUIT[card])) & 15);
  return (
    COST[fits * 256 + rank * 16 + lowest[slot]] + (blocksSuit ? (fits ? W.suitBlockBuilt : W.suitBlock) : 0)
  );
}

function put(card: number, stack: number): void {
  const below = tops[stack]++;
  const slot = below + 1;
  cards[slot] = card;
  slotOf[card] = slot;
  if (stack > 8) {
    if (stack > 12) heights[stack - 13]++;
    return;
  }
  const rank = RANK[card];
  lowest[slot] = Math.min(rank, lowest[below]);
  const shift = 4 * SUIT[card];
  const lows = suitLows[below];
  suitLows[slot] = lows - (Math.max(0, ((lows >> shift) & 15) - rank) << shift);
  burden[slot] = burden[below] + costOn(card, below);
  runs[slot] = FITS[card * 64 + cards[below]] ? runs[below] + 1 : 1;
}

function toggle(card: number, below: number): void {
  const index = (card * 64 + below) * 2;
  key[0] ^= KEYS[index];
  key[1] ^= KEYS[index + 1];
}

function transfer(from: number, to: number, count: number): void {
  const rest = tops[from] - count;
  toggle(cards[rest + 1], cards[rest]);
  toggle(cards[rest + 1], cards[tops[to]]);
  tops[from] = rest;
  if (from > 12) heights[from - 13]--;
  for (let i = 1; i <= count; i++) put(cards[rest + i], to);
}

function pack(from: number, to: number, count: number): number {
  return from | (to << 5) | (count << 10);
}

function playSafe(): void {
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3) {
    idle++;
    const rank = heights[suit] + 1;
    if (rank > last) continue;
    const slot = slotOf[13 * suit + rank];
    if (tops[slot >> 5] === slot && isSafeHome(deck, heights, suit, rank)) {
      trail.push(pack(slot >> 5, 13 + suit, 1));
      transfer(slot >> 5, 13 + suit, 1);
      idle = 0;
    }
  }
}

function estimate(): number {
  let sum = 0;
  freeCells = emptyColumns = firstCell = firstEmpty = 0;
  for (let stack = 8; stack >= 1; stack--) {
    const top = tops[stack];
    need[stack] = 0;
    sum += burden[top];
    if ((top & 31) === 0) {
      emptyColumns++;
      firstEmpty = stack;
    }
  }
  for (let stack = 12; stack >= 9; stack--) {
    const top = tops[stack];
    need[stack] = 0;
    if ((top & 31) === 0) {
      freeCells++;
      firstCell = stack;
    } else sum += CELL[RANK[cards[top]]];
  }
  const least = Math.min(heights[0], heights[1], heights[2], heights[3]);
  for (let suit = 0; suit < 4; suit++) {
    if (heights[suit] === last) continue;
    const slot = slotOf[13 * suit + heights[suit] + 1];
    const weight = Math.max(0, W.cover - ((W.coverLag * (heights[suit] - least)) >> 2));
    if (slot >> 5 <= 8) need[slot >> 5] += weight;
    sum += weight * (tops[slot >> 5] - slot);
    if (heights[suit] + 1 === last) continue;
    const slot2 = slotOf[13 * suit + heights[suit] + 2];
    const w2 = (weight * W.cover2) >> 4;
    if (slot2 >> 5 <= 8) need[slot2 >> 5] += w2;
    sum += w2 * (tops[slot2 >> 5] - slot2);
  }
  return sum;
}

function runCost(slot: number, count: number, onto: number): number {
  let sum = costOn(cards[slot], onto);
  const low = lowest[onto];
  const lows = suitLows[onto];
  for (let i = 1; i < count; i++) {
    const card = cards[slot + i];
    const rank = RANK[card];
    sum +=
      COST[256 + rank * 16 + Math.min(low, rank)] +
      (rank > ((lows >> (4 * SUIT[card])) & 15) ? W.suitBlockBuilt : 0);
  }
  return sum;
}

function offerMoves(offer: Offer): void {
  const now = estimate();
  const crowd = freeCells * 16 + emptyColumns;
  const limit = supermoves ? (freeCells + 1) << emptyColumns : freeCells + 1;
  const limitEmpty = supermoves ? limit >> 1 : limit;
  for (let i = 0; i < 16; i++) wants[i] = 0;
  for (let to = 1; to <= 8; to++) wants[RANK[cards[tops[to]]]] |= 1 << to;
  for (let from = 1; from <= (takeBacks ? 16 : 12); from++) {
    const top = tops[from];
    const size = top & 31;
    if (size === 0) continue;
    if (from > 12 && isSafeHome(deck, heights, from - 13, size)) continue;
    const longest = from <= 8 ? Math.min(runs[top], limit) : 1;
    for (let count = 1; count <= longest; count++) {
      const slot = top - count + 1;
      const card = cards[slot];
      const rank = RANK[card];
      let lifted = now;
      let room = crowd;
      if (from <= 8) {
        lifted -= burden[top] - burden[slot - 1] + count * need[from];
        if (count === size) room++;
        if (count < runs[top]) lifted += W.split;
      } else if (from <= 12) {
        lifted -= CELL[rank] - W.fromCell;
        room += 16;
      }
      if (count === 1 && from <= 12) {
        if (heights[SUIT[card]] + 1 === rank)
          offer(pack(from, 13 + SUIT[card], 1), lifted + CROWD[room] + W.home);
      }
      if (count === 1 && freeCells > 0 && (from <= 8 || from > 12))
        offer(pack(from, firstCell, 1), lifted + CELL[rank] + CROWD[room - 16] + W.toCell);
      for (let set = wants[rank + 1]; set !== 0; set &= set - 1) {
        const to = 31 - Math.clz32(set & -set);
        if (FITS[card * 64 + cards[tops[to]]])
          offer(
            pack(from, to, count),
            lifted + runCost(slot, count, tops[to]) + count * need[to] + CROWD[room],
          );
      }
      if (emptyColumns > 0 && count <= limitEmpty && (from > 8 || count < size))
        offer(
          pack(from, firstEmpty, count),
          lifted + runCost(slot, count, tops[firstEmpty]) + CROWD[room - 1] + W.toEmpty,
        );
    }
  }
}

const puzzle: Puzzle = {
  key,
  isWon: () => heights[0] + heights[1] + heights[2] + heights[3] === 4 * last,
  estimate,
  offerMoves,
  play(move) {
    marks.push(trail.length);
    trail.push(move);
    transfer(move & 31, (move >> 5) & 31, move >> 10);
    playSafe();
  },
  undo() {
    const mark = marks.pop() ?? 0;
    while (trail.length > mark) {
      const move = trail.pop() ?? 0;
      transfer((move >> 5) & 31, move & 31, move >> 10);
    }
  },
  line: (): Move[] => trail.map((move) => ({ from: move & 31, to: (move >> 5) & 31, count: move >> 10 })),
};

export function freecellPuzzle(game: Game, table: Table, withTakeBacks: boolean): Puzzle {
  deck = game.deck;
  last = deck.ranks.length;
  supermoves = game.setup.supermoves;
  takeBacks = withTakeBacks;
  if (ready !== deck) prepare();
  trail.length = marks.length = 0;
  key.fill(0);
  heights.fill(0);
  for (let stack = 1; stack <= 16; stack++) {
    const base = stack * 32;
    tops[stack] = base;
    cards[base] = stack <= 8 ? 53 : stack <= 12 ? 54 : 55;
    lowest[base] = 13;
    suitLows[base] = 0xffff;
    for (let index = 1; index <= table.ptrs[stack]; index++) {
      toggle(table.stacks[stack][index], cards[tops[stack]]);
      put(table.stacks[stack][index], stack);
    }
  }
  playSafe();
  return puzzle;
}
