import { InputError, quoted } from '../input/error.ts';
import { say } from '../words/phrase.ts';

/** A misspelt option would otherwise be passed over, and a check with it. */
export function checkOptions(options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) throw new TypeError('Options are an object.');
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new InputError(say('unknownOption', quoted(unknown)));
}
