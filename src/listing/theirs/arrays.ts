// The two arrays that the page prints, in any listing.
import type { Variable } from '../../basic/compile/scope.ts';
import { type Dimensioned, readNumberAt } from '../../basic/machine/memory.ts';
import { isNumber, sizeOf } from '../../basic/machine/types.ts';
import type { Program } from '../../basic/program.ts';
import { STOCK } from '../../solit/around/stock-rules.ts';

/** Each stack's cards from the bottom, stack 1 first. */
export type Cards = readonly (readonly number[])[];

export type Reader = (program: Program) => Cards;

const PACK = 52;

/** The subscripts of the first stack and of a bottom card. The book's come first. */
const ORIGINS = [
  [1, 1],
  [1, 0],
  [0, 0],
  [0, 1],
];

function arrayNamed({ compiled }: Program, name: string): Variable | undefined {
  return compiled.main.namesakes(name, true).find(({ isArray, type }) => isArray && isNumber(type));
}

/** The names of those that it lacks. */
export function missingArrays(program: Program): string[] {
  return ['stacks', 'ptrs'].filter((name) => !arrayNamed(program, name.toUpperCase()));
}

function elementOf(view: DataView, array: Dimensioned, first: number, second?: number): number {
  const { type, address, lowers, counts } = array;
  const across = first - lowers[0];
  const down = second === undefined ? 0 : second - lowers[1];
  const isInside = across >= 0 && across < counts[0] && down >= 0 && down < (counts[1] ?? 1);
  return isInside ? readNumberAt(view, type, address + sizeOf(type) * (across + down * counts[0])) : 0;
}

function readerAt(sample: Program, firstStack: number, firstCard: number): Reader {
  const slots = ['STACKS', 'PTRS'].map((name) => {
    const variable = arrayNamed(sample, name);
    return variable ? (variable.base.at + variable.offset) >> 2 : 0;
  });
  return ({ machine: { memory } }) => {
    const [stacks, ptrs] = slots.map((slot) => memory.arrays[slot]);
    const cards: number[][] = [];
    for (let stack = firstStack; stack < firstStack + STOCK; stack++) {
      const count = Math.min(PACK, elementOf(memory.view, ptrs, stack));
      const pile: number[] = [];
      for (let at = 0; at < count; at++) pile.push(elementOf(memory.view, stacks, stack, firstCard + at));
      cards.push(pile);
    }
    return cards;
  };
}

/** The codes from 1 to 52 that are in no stack. */
export function missingCodes(cards: Cards): number[] {
  const held = new Set(cards.flat().map(Math.abs));
  return Array.from({ length: PACK }, (_, below) => below + 1).filter((code) => !held.has(code));
}

export function isWholePack(cards: Cards): boolean {
  return cards.flat().length === PACK && missingCodes(cards).length === 0;
}

/** The way of counting under which the arrays hold a whole pack, or else the book's. */
export function readerFor(program: Program): Reader {
  const readers = ORIGINS.map(([firstStack, firstCard]) => readerAt(program, firstStack, firstCard));
  return readers.find((read) => isWholePack(read(program))) ?? readers[0];
}

export function isSameCards(one: Cards, other: Cards): boolean {
  return one.every(
    (pile, stack) =>
      pile.length === other[stack].length && pile.every((card, at) => card === other[stack][at]),
  );
}
