import { type Phrase, say, written } from '../words/phrase.ts';

/** Bad input. The message names the cause in one line of English; the phrase gives it in any language. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly phrase: Phrase;

  constructor(cause: Phrase | string) {
    const phrase = typeof cause === 'string' ? say('verbatim', cause) : cause;
    super(written(phrase));
    this.phrase = phrase;
  }
}

export function errorAtLine(line: number, cause: Phrase): InputError {
  return new InputError(say('atLine', line, cause));
}

/** Users' text made harmless for a terminal: one line, with no control characters. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?');
}

export function quoted(text: string, longest = 24): string {
  return `"${printable(text.length > longest ? `${text.slice(0, longest)}...` : text)}"`;
}
