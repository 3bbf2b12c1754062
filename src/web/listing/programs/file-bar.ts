// The top row of the editor: which program it holds, and where programs come from and go.

import { InputError } from '../../../input/error.ts';
import { MAX_INPUT_BYTES } from '../../../input/text.ts';
import type { Change } from '../../../session/storage/programs.ts';
import { inWords, type Shell } from '../../../shell/index.ts';
import { type Phrase, say } from '../../../words/phrase.ts';
import { showButtons } from '../../page/buttons.ts';
import { changeWatch, element } from '../../page/dom.ts';
import { chooseFile } from '../../services/files.ts';
import type { Update } from '../../update.ts';
import type { Labels } from '../labels.ts';
import { inPage, pageToFit, showPages } from './code-page.ts';
import { recallPlace } from './place.ts';
import { shareField } from './share-field.ts';
import { unpackProgram } from './sharing.ts';
import {
  type Document,
  freeName,
  isSaved,
  listDocuments,
  ORIGINAL,
  removeDocument,
  saveDocument,
  unsavedDocuments,
  versionsOf,
} from './shelf.ts';
import { documentFrom, downloadDocument, downloadPage, tidyName, usualPage } from './transfer.ts';
import { versionsDialog } from './versions-dialog.ts';

export interface FileBar {
  readonly parts: HTMLElement[];
  document(): Document;
  edited(text: string): void;
  /** What stands under the bars: the programs that are not saved, and a link that was not copied. */
  readonly notices: HTMLElement;
  /** These two report bad input themselves. */
  openFile(name: string, content: string | Uint8Array): void;
  openShared(packed: string): Promise<void>;
  show(): void;
  /** Call it after each change of the page, since the storage may have room again. */
  showUnsaved(): void;
}

export interface FileEvents {
  /** `isSame`: it is the program that was open, with another text or code page. */
  opened(isSame: boolean): void;
  renamed(): void;
  tell(note: Phrase): void;
  refuse(error: InputError): void;
}

/** It starts with the program that this tab had before a reload, or else the latest. */
export function openFileBar(shell: Shell, update: Update, labels: Labels, events: FileEvents): FileBar {
  const documents = listDocuments(shell);
  let current: Document = documents.find(({ id }) => id === recallPlace().id) ?? documents[0];
  const chooser = labels.name(element('select', { id: 'program' }), 'program');
  const pages = labels.name(element('select', { id: 'code-page' }), 'codePage');
  const unsaved = element('p', { id: 'unsaved-programs' });
  const unsavedChanged = changeWatch('');
  const link = shareField(labels, events.tell, () => current);
  const versions = versionsDialog(shell, labels, (text) =>
    open(current, { text, codePage: pageToFit(current, text) }),
  );

  function titleOf(document: Document): string {
    return isSaved(shell, document) ? nameOf(document) : inWords(shell, say('notSaved', nameOf(document)));
  }

  function nameOf({ id, name }: Document): string {
    const isOursEdited = name === ORIGINAL.name && id !== ORIGINAL.id;
    return isOursEdited ? inWords(shell, say('edited', name)) : name;
  }

  function open(document: Document, change?: Change): void {
    current = saveDocument(shell, document, { ...change, isWhole: true });
    show();
    events.opened(change !== undefined);
  }

  function optionFor(document: Document & { touched: number }): HTMLOptionElement {
    const date = new Date(Math.min(document.touched, Date.now())).toLocaleString(
      shell.app.locale.language.tag,
      {
        dateStyle: 'short',
        timeStyle: 'short',
      },
    );
    return new Option(
      titleOf(document) + (document.id === ORIGINAL.id ? '' : ` (${date})`),
      String(document.id),
    );
  }

  function show(): void {
    const others = listDocuments(shell).filter(({ id }) => id !== current.id);
    chooser.replaceChildren(new Option(titleOf(current), ''), ...others.map(optionFor));
    showPages(pages, current);
    for (const button of ownButtons) button.hidden = current.id === ORIGINAL.id;
    link.hide();
  }

  function showUnsaved(): void {
    const documents = unsavedDocuments(shell);
    const buttons = documents.map(({ id }, at) => ({
      text: inWords(shell, say('downloadNow', nameOf(documents[at]))),
      onclick: () => save(listDocuments(shell).find((each) => each.id === id)),
    }));
    if (!unsavedChanged(buttons.map(({ text }) => text).join())) return;
    showButtons(unsaved, buttons);
    show();
  }

  function openFile(name: string, content: string | Uint8Array): void {
    try {
      open(documentFrom(shell, name, content));
      if (current.isFromBytes) events.tell(say('readInCodePage', current.codePage.number));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      events.refuse(error);
    }
  }

  async function pick(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer());
    update(() => openFile(file.name, bytes));
  }

  function save(document = current): void {
    events.tell(downloadDocument(document));
  }

  function rename(): void {
    const name = tidyName(prompt(inWords(shell, say('askName')), current.name) ?? '');
    if (!name) return;
    current = saveDocument(shell, current, { name });
    show();
    update(events.renamed);
  }

  function remove(): void {
    if (!confirm(inWords(shell, say('confirmRemove', titleOf(current))))) return;
    const stored = listDocuments(shell).find(({ id }) => id === current.id);
    if (stored && stored.text !== current.text) {
      open(stored);
      events.tell(say('changedElsewhere'));
      return;
    }
    removeDocument(shell, current);
    open(ORIGINAL);
  }

  function edited(text: string): void {
    const before = current;
    current = saveDocument(shell, current, { text, codePage: pageToFit(current, text) });
    if (current.id === before.id && current.codePage === before.codePage) return;
    show();
    events.renamed();
  }

  const buttons = [
    labels.button('newProgram', () =>
      open({ id: null, name: freeName(shell), text: '', codePage: usualPage(shell), isFromBytes: false }),
    ),
    labels.button('open', () => chooseFile(pick)),
    labels.button('download', () => save()),
    labels.button('share', () => link.share()),
    labels.button('saveAsPage', () => downloadPage(current).then(events.tell)),
    labels.button('resetListing', () => open(ORIGINAL)),
  ];
  const ownButtons = [
    labels.button('versions', () => versions.open(versionsOf(shell, current))),
    labels.button('rename', rename),
    labels.button('remove', remove),
  ];
  pages.onchange = () => open(current, inPage(current, Number(pages.value)));
  chooser.onfocus = show;
  chooser.onchange = () => open(listDocuments(shell).find(({ id }) => id === chooser.value) ?? current);

  return {
    parts: [chooser, pages, ...buttons, ...ownButtons],
    notices: element('div', { id: 'notices' }, unsaved, link.root, versions.root),
    document: () => current,
    edited,
    openFile,
    async openShared(packed) {
      const shared = await unpackProgram(packed).catch((error: InputError) => error);
      update(() => (shared instanceof InputError ? events.refuse(shared) : open(shared)));
    },
    show,
    showUnsaved,
  };
}
