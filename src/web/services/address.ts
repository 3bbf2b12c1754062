import { type Phrase, say, type WordKey } from '../../words/phrase.ts';
import { IS_GUEST } from '../page/guest.ts';

/** Anywhere else the address names the sender's own disk. */
const IS_HOSTED = /^https?:$/.test(location.protocol);

function pageAddress(): string {
  return location.href.split('#')[0];
}

export function linkTo(fragment: string): string {
  return `${IS_HOSTED ? pageAddress() : ''}#${fragment}`;
}

/** `news` says where the link is now. */
export function aboutLink(news: WordKey): Phrase {
  return IS_HOSTED ? say(news) : say('andThen', say(news), say('readerPastes'));
}

/** It adds nothing to the history. A frame keeps the address that its host gave it. */
export function showFragment(hash: string): void {
  if (!IS_GUEST) history.replaceState(history.state ?? '', '', pageAddress() + hash);
}
