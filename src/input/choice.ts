import { say } from '../words/phrase.ts';
import { InputError, quoted } from './error.ts';

export function parseChoice<T extends string | number>(
  option: string,
  choices: readonly T[],
  text: string,
): T {
  const choice = choices.find((candidate) => String(candidate) === text.toLowerCase());
  if (choice === undefined) throw new InputError(say('badChoice', option, choices.join(' | '), quoted(text)));
  return choice;
}

export function parseSwitch(option: string, text: string): boolean {
  if (/^(|1|true|on)$/i.test(text)) return true;
  return !/^(0|false|off)$/i.test(text) && parseChoice(option, ['yes', 'no'], text) === 'yes';
}
