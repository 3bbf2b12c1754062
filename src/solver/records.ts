/** An array with room for `length` integers that starts with the contents of `records`. */
export function withRoom(records: Int32Array, length: number): Int32Array {
  if (length <= records.length) return records;
  // Growing fourfold leaves little garbage, and pages that are never written take no memory.
  const larger = new Int32Array(Math.max(4 * records.length, length));
  larger.set(records);
  return larger;
}
