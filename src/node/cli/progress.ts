const CLEAR_LINE = '\r\x1b[K';

let shown = '';

/** One line that rewrites itself, on a terminal only. An empty text removes it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY && text !== shown) process.stderr.write(CLEAR_LINE + text);
  shown = text;
}
