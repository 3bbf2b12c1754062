import { AssertionError } from 'node:assert';
import { fileURLToPath } from 'node:url';
import type { AnyScreen } from '../read-screen.ts';
import { checkScreen, type MatchOptions } from './check.ts';

export interface AssertOptions extends MatchOptions {
  /** The context of a node:test test, whose report then names the files that a failure leaves. */
  context?: { diagnostic(message: string): void };
}

function isSet(name: string): boolean {
  return !/^(|0|false)$/i.test(process.env[name] ?? '');
}

/** Throws unless the screen matches the file. A missing file is written, except in CI; SOLIT_UPDATE=1 rewrites. */
export function assertScreen(
  screen: AnyScreen,
  file: string | { readonly href: string },
  options: AssertOptions = {},
): void {
  const path = typeof file === 'string' ? file : fileURLToPath(file.href);
  const usual = isSet('CI') ? 'none' : 'new';
  const mode = isSet('SOLIT_UPDATE') ? 'all' : usual;
  const { result, message, files } = checkScreen(
    screen,
    path,
    mode,
    options,
    'If the screen is right, run with SOLIT_UPDATE=1.',
  );
  for (const each of files) options.context?.diagnostic(`[[ATTACHMENT|${each}]]`);
  if (result === 'unmatched') throw new AssertionError({ message, stackStartFn: assertScreen });
}
