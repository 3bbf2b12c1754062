// Reads the fields of stored JSON. Each reader throws on a value of another kind.

export type Stored = Readonly<Record<string, unknown>>;

export function objectIn(value: unknown): Stored {
  if (typeof value !== 'object' || value === null) throw new TypeError('Expected an object.');
  return { ...value };
}

export function countIn(value: unknown): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return value;
  throw new TypeError('Expected a count.');
}

export function textIn(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError('Expected text.');
  return value;
}

export function oneOf<T>(choices: readonly T[], value: unknown): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new TypeError(`Expected one of ${choices.join(', ')}.`);
  return choice;
}

export function flagIn(value: unknown): boolean {
  return oneOf([true, false], value);
}

export function numberIn(value: unknown): number {
  if (typeof value !== 'number') throw new TypeError('Expected a number.');
  return value;
}

export function listIn(value: unknown): readonly unknown[] {
  if (!Array.isArray(value)) throw new TypeError('Expected a list.');
  return value;
}

export function orNull<T>(read: (value: unknown) => T, value: unknown): T | null {
  return value === null ? null : read(value);
}
