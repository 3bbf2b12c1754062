/** A global pattern with Unicode's classes. As literals, these would cost every start 2 ms, used or not. */
export function unicodePattern(source: string): RegExp {
  return new RegExp(source, 'gu');
}
