// Copies a program's link, or shows it where the browser will not copy.
import type { Phrase } from '../../../words/phrase.ts';
import { element } from '../../page/dom.ts';
import { aboutLink, linkTo } from '../../services/address.ts';
import type { Labels } from '../labels.ts';
import { packProgram } from './sharing.ts';
import type { Document } from './shelf.ts';

export interface ShareField {
  readonly root: HTMLElement;
  /** Copies the link that edits the program, and offers the one that plays it. */
  share(): Promise<void>;
  hide(): void;
}

export function shareField(
  labels: Labels,
  tell: (note: Phrase) => void,
  current: () => Document,
): ShareField {
  const field = labels.name(element('input', { id: 'link', readonly: '', class: 'keeps-keys' }), 'share');
  const root = element(
    'div',
    { id: 'sharing' },
    field,
    labels.button('linkThatPlays', () => copy('dos')),
  );

  /** Safari lets only the click itself write, so the clipboard gets a promise of the link. */
  async function copy(view: 'listing' | 'dos'): Promise<void> {
    const address = packProgram(current()).then((packed) => linkTo(`view=${view}&program=${packed}`));
    const blob = address.then((text) => new Blob([text], { type: 'text/plain' }));
    root.hidden = false;
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
      field.hidden = true;
      tell(aboutLink('copied'));
    } catch {
      field.value = await address;
      field.hidden = false;
      field.focus();
      field.select();
      tell(aboutLink('copyByHand'));
    }
  }

  function hide(): void {
    root.hidden = true;
    field.hidden = true;
  }

  return { root, share: () => copy('listing'), hide };
}
