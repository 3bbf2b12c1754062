// Takes a statement's expressions apart into the parts of one op, in the order in which they are worked out.
import { formatOf } from '../machine/memory.ts';
import { isWhole } from '../machine/types.ts';
import { type NumberCode, type Operation, Place } from './code.ts';
import { COMPARISONS, Operator } from './operation.ts';
import { Operand, Part, PartKind, type Target } from './ops.ts';

type Fields = Partial<Part>;

/** These three add to `parts` what must be done first. */
function operandOf(parts: Part[], { type, source }: NumberCode): Operand {
  if (source instanceof Place) {
    const fields = placeOf(parts, source);
    if (source.element) parts.push(new Part(PartKind.Locate, fields));
    return fields.result;
  }
  const result = new Operand(formatOf(type));
  if (typeof source === 'number') result.value = source;
  else if (typeof source === 'function') parts.push(new Part(PartKind.Call, { closure: source, result }));
  else parts.push(new Part(PartKind.Calculate, { ...operationOf(parts, source), result }));
  return result;
}

function operationOf(parts: Part[], { operator, left, right }: Operation): Fields {
  return { operator, left: operandOf(parts, left), right: operandOf(parts, right) };
}

function placeOf(parts: Part[], { format, base, offset, element }: Place): Fields & { result: Operand } {
  if (!element) return { result: new Operand(format, base, offset) };
  // Locating the element writes its address into this base.
  const located = { at: 0 };
  return { result: new Operand(format, located, offset), element, right: operandOf(parts, element.first) };
}

function chained(parts: Part[], last: Part): Part {
  return parts.reduceRight((next, part) => {
    part.next = next;
    return part;
  }, last);
}

/** The value is worked out before the place is. */
export function storing(place: Place, code: NumberCode): Part {
  const parts: Part[] = [];
  // The store can do the last operation itself, unless it needs its right operand for a subscript.
  // A whole sum must also go to its own type, or its overflow would be missed.
  const canDoLast = !place.element && (!isWhole(code.type) || code.type === place.type);
  const operation = canDoLast && code.operation;
  const value = operation ? operationOf(parts, operation) : { left: operandOf(parts, code) };
  return chained(parts, new Part(PartKind.Store, { ...value, ...placeOf(parts, place) }));
}

export function jumping(code: NumberCode, isTrue: boolean, target: Target): Part {
  const parts: Part[] = [];
  const { operation } = code;
  const isComparison = operation && Object.values(COMPARISONS).includes(operation.operator);
  const test = isComparison ? operationOf(parts, operation) : { left: operandOf(parts, code) };
  return chained(parts, new Part(isTrue ? PartKind.JumpIfTrue : PartKind.JumpIfFalse, { ...test, target }));
}

export function counting(counter: Place, step: NumberCode, last: NumberCode, target: Target): Part {
  const parts: Part[] = [];
  const { result } = placeOf(parts, counter);
  const sum = { operator: Operator.Plus, left: result, right: operandOf(parts, step), result };
  return chained(parts, new Part(PartKind.Count, { ...sum, limit: operandOf(parts, last), target }));
}
