// A call of a closure costs more than the sum in it. So the commonest shapes of whole numbers get one closure in all.
import { asInteger, isWhole, type NumberCode } from './code.ts';

type Get = () => number;

/** The values that pass a comparison with a whole number. Those of <> are the ones that fail it. */
function rangeOf(operator: string, limit: number): number[] | undefined {
  if (operator === '=' || operator === '<>') return [limit, limit];
  if (operator === '<' || operator === '<=') return [-Infinity, operator === '<' ? limit - 1 : limit];
  if (operator === '>' || operator === '>=') return [operator === '>' ? limit + 1 : limit, Infinity];
  return undefined;
}

function comparison(operator: string, { get, slot }: NumberCode, limit: number): Get | null {
  const range = rangeOf(operator, limit);
  if (!range) return null;
  const [low, high] = range;
  const [inside, outside] = operator === '<>' ? [0, -1] : [-1, 0];
  if (!slot) {
    return () => {
      const value = get();
      return value >= low && value <= high ? inside : outside;
    };
  }
  const { view, address } = slot;
  return () => {
    const value = view.getInt16(address, true);
    return value >= low && value <= high ? inside : outside;
  };
}

function sum(operator: string, left: NumberCode, right: NumberCode): Get | null {
  if (!left.slot || (operator !== '+' && operator !== '-')) return null;
  const { view, address } = left.slot;
  const sign = operator === '+' ? 1 : -1;
  if (right.isConstant) {
    const amount = (sign * right.get()) | 0;
    return () => asInteger(view.getInt16(address, true) + amount);
  }
  const other = right.slot?.address;
  return other
    ? () => asInteger(view.getInt16(address, true) + ((sign * view.getInt16(other, true)) | 0))
    : null;
}

export function shortcut(operator: string, left: NumberCode, right: NumberCode): NumberCode | null {
  if (!isWhole(left.type) || right.type !== 'integer') return null;
  const get = (right.isConstant && comparison(operator, left, right.get())) || sum(operator, left, right);
  return get && { type: 'integer', get };
}
