import { type Phrase, say } from '../../words/phrase.ts';

/** Anywhere else the address names the sender's own disk. */
const IS_HOSTED = /^https?:$/.test(location.protocol);

function pageAddress(): string {
  return location.href.split('#')[0];
}

export function linkTo(fragment: string): string {
  return `${IS_HOSTED ? pageAddress() : ''}#${fragment}`;
}

export function linkCopied(): Phrase {
  return say(IS_HOSTED ? 'copied' : 'copiedPart');
}

/** It adds nothing to the history. */
export function showFragment(hash: string): void {
  history.replaceState(history.state ?? '', '', pageAddress() + hash);
}
