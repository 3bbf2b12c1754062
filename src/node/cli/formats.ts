import { extname } from 'node:path';
import { parseChoice } from '../../input/choice.ts';
import { InputError } from '../../input/error.ts';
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

const TEXT_ENDINGS = ['txt', 'ans', 'json', 'html', 'md'];
const BINARY_FORMATS = ['bin', 'png', 'gif'];
const PICTURE_ENDINGS = /^(a?png|gif|jpe?g|webp|bmp|tiff?|svg|avif|heic|pcx|ico|tga|p[bgp]m|mp4|webm)$/;

/** Refuses a name that promises another picture than one of these formats. */
export function checkEnding(output: string | undefined, formats: readonly string[]): void {
  const ending = endingOf(output ?? '');
  if (!PICTURE_ENDINGS.test(ending) || formats.includes(ending)) return;
  const pictures = formats.filter((name) => PICTURE_ENDINGS.test(name)).map((name) => `.${name}`);
  throw new InputError(`No .${ending} file can be written here. Use ${pictures.join(' or ')}.`);
}

function endingOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** The one that --format names, else the one that the output's name ends in, else `usual`. */
export function chooseFormat<T>(
  formats: Formats<T>,
  { format, output = '' }: Arguments['options'],
  usual: string,
): Formats<T>[string] {
  const names = Object.keys(formats);
  const ending = endingOf(output);
  checkEnding(output, names);
  const chosen = parseChoice('--format', names, format ?? (names.includes(ending) ? ending : usual));
  const isContradicted =
    (TEXT_ENDINGS.includes(ending) && BINARY_FORMATS.includes(chosen)) ||
    (names.includes(ending) && ending !== chosen);
  if (format !== undefined && isContradicted) {
    throw new InputError(
      `--format ${chosen} contradicts the ending .${ending} of the output. Change one of them.`,
    );
  }
  return formats[chosen];
}
