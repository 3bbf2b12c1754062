// A call of a closure costs more than the sum in it. So the commonest shapes of whole numbers get one closure in all.
import { asInteger, isWhole, type NumberCode } from './code.ts';

/** The values that pass a comparison with a whole number. Those of <> are the ones that fail it. */
function rangeOf(operator: string, limit: number): number[] | undefined {
  if (operator === '=' || operator === '<>') return [limit, limit];
  if (operator === '<' || operator === '<=') return [-(2 ** 31), operator === '<' ? limit - 1 : limit];
  if (operator === '>' || operator === '>=') return [operator === '>' ? limit + 1 : limit, 2 ** 31 - 1];
  return undefined;
}

function comparison(operator: string, { get, slot }: NumberCode, limit: number): NumberCode | null {
  const range = rangeOf(operator, limit);
  if (!range) return null;
  const [low, high] = range;
  const wanted = operator !== '<>';
  const passes = (value: number): boolean => (value >= low && value <= high) === wanted;
  if (!slot) {
    return {
      type: 'integer',
      get: () => (passes(get()) ? -1 : 0),
      jumpUnless: (next, target) => () => (passes(get()) ? next : target.pc),
    };
  }
  const { view, address } = slot;
  return {
    type: 'integer',
    get: () => (passes(view.getInt16(address, true)) ? -1 : 0),
    jumpUnless: (next, target) => () => (passes(view.getInt16(address, true)) ? next : target.pc),
  };
}

function sum(operator: string, left: NumberCode, right: NumberCode): NumberCode | null {
  if (!left.slot || (operator !== '+' && operator !== '-') || !(right.slot || right.isConstant)) return null;
  const { view, address } = left.slot;
  const other = right.slot?.address ?? 0;
  const amount = right.isConstant ? right.get() : 0;
  const isPlus = operator === '+';
  const get = (): number => {
    const first = view.getInt16(address, true);
    const second = other > 0 ? view.getInt16(other, true) : amount;
    return asInteger(isPlus ? first + second : first - second);
  };
  return {
    type: 'integer',
    get,
    storeAt: (at, next) => () => {
      view.setInt16(at, get(), true);
      return next;
    },
  };
}

export function shortcut(operator: string, left: NumberCode, right: NumberCode): NumberCode | null {
  if (!isWhole(left.type) || right.type !== 'integer') return null;
  return (right.isConstant && comparison(operator, left, right.get())) || sum(operator, left, right);
}
