const CLEAR_LINE = '\r\x1b[K';

/** One line that rewrites itself, on a terminal only. An empty text removes it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}
