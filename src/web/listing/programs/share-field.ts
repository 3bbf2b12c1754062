// Copies a program's link, or shows it where the browser will not copy.
import { type Phrase, say } from '../../../words/phrase.ts';
import { element } from '../../page/dom.ts';
import type { Labels } from '../labels.ts';
import { packProgram } from './sharing.ts';
import type { Document } from './shelf.ts';

export interface ShareField {
  readonly root: HTMLElement;
  share(document: Document): Promise<void>;
  hide(): void;
}

export function shareField(labels: Labels, tell: (note: Phrase) => void): ShareField {
  const root = labels.name(element('input', { id: 'link', readonly: '', class: 'keeps-keys' }), 'share');

  /** Safari lets only the click itself write, so the clipboard gets a promise of the link. */
  async function share(document: Document): Promise<void> {
    const address = packProgram(document).then(
      (packed) => `${location.href.split('#')[0]}#view=listing&program=${packed}`,
    );
    const blob = address.then((text) => new Blob([text], { type: 'text/plain' }));
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
      tell(say('copied'));
    } catch {
      root.value = await address;
      root.hidden = false;
      root.focus();
      root.select();
      tell(say('copyByHand'));
    }
  }

  function hide(): void {
    root.hidden = true;
  }

  return { root, share, hide };
}
