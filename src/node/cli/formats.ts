import { extname } from 'node:path';
import { parseChoice } from '../../input/choice.ts';
import type { ScreenMembers } from '../screen-members.ts';
import type { Arguments } from './arguments.ts';

export type Formats<T> = Record<string, (shown: T) => string | Uint8Array>;

export const SCREEN_FORMATS: Formats<ScreenMembers> = {
  text: (shown) => shown.text(),
  ansi: (shown) => shown.ansi(),
  bin: (shown) => shown.bytes(),
  png: (shown) => shown.png(),
  screen: (shown) => shown.snapshot(),
};

/** The one that --format names, else the one that the output's name ends in, else `usual`. */
export function chooseFormat<T>(
  formats: Formats<T>,
  { format, output = '' }: Arguments['options'],
  usual: string,
): Formats<T>[string] {
  const names = Object.keys(formats);
  const ending = extname(output).slice(1).toLowerCase();
  return formats[parseChoice('--format', names, format ?? (names.includes(ending) ? ending : usual))];
}
