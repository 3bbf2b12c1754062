// The top row of the editor: which program it holds, and where programs come from and go.

import { readSource, writeSource } from '../../../basic/source.ts';
import { decodeUnicode } from '../../../input/decode.ts';
import { InputError } from '../../../input/error.ts';
import { looksLikeSolit } from '../../../listing/solit-program.ts';
import { exactCode, pageFor } from '../../../pc/code-pages/all.ts';
import { inWords, type Shell } from '../../../shell/index.ts';
import { type Phrase, say } from '../../../words/phrase.ts';
import { download, element } from '../../page/dom.ts';
import { chooseFile } from '../../services/files.ts';
import type { Update } from '../../update.ts';
import type { Labels } from '../labels.ts';
import { recallPlace } from './place.ts';
import { packProgram, unpackProgram } from './sharing.ts';
import {
  type Document,
  isAllSaved,
  isSaved,
  listDocuments,
  ORIGINAL,
  removeDocument,
  saveDocument,
} from './shelf.ts';

export interface FileBar {
  readonly parts: HTMLElement[];
  document(): Document;
  /** `isAfresh`: the whole text was cleared or typed over, so it is another program. */
  edited(text: string, isAfresh: boolean): void;
  /** The line under the bars, for a program that is not saved and for a link that was not copied. */
  readonly notices: HTMLElement;
  /** These two report bad input themselves. */
  openFile(name: string, content: string | Uint8Array): void;
  openShared(packed: string): Promise<void>;
  show(): void;
}

function tidyName(name: string): string {
  return name.trim().toUpperCase().slice(0, 60);
}

const UNTITLED = 'UNTITLED.BAS';

export interface FileEvents {
  opened(): void;
  renamed(): void;
  tell(note: Phrase): void;
  refuse(error: InputError): void;
}

/** It starts with the program that this tab had before a reload, or else the latest. */
export function openFileBar(shell: Shell, update: Update, labels: Labels, events: FileEvents): FileBar {
  const firstId = recallPlace().id;
  let current: Document = listDocuments(shell).find(({ id }) => id === firstId) ?? listDocuments(shell)[0];
  const chooser = labels.name(element('select', { id: 'program' }), 'program');

  /** The program whose whole text has just been cleared or typed over. Undo, or pasting it back, returns to it. */
  let replaced: Document | undefined;

  function titleOf(document: Document): string {
    return isSaved(shell, document) ? nameOf(document) : inWords(shell, say('notSaved', nameOf(document)));
  }

  function nameOf({ id, name }: Document): string {
    const isOursEdited = name === ORIGINAL.name && id !== ORIGINAL.id;
    return isOursEdited ? inWords(shell, say('edited', name)) : name;
  }

  function open(document: Document): void {
    current = saveDocument(shell, document);
    replaced = undefined;
    show();
    events.opened();
  }

  function show(): void {
    const dates = new Intl.DateTimeFormat(shell.app.locale.language.tag, {
      dateStyle: 'short',
      timeStyle: 'short',
    });
    const others = listDocuments(shell).filter(({ id }) => id !== current.id);
    const options = others.map(
      (each) =>
        new Option(
          titleOf(each) +
            (each.id === ORIGINAL.id ? '' : ` (${dates.format(Math.min(each.touched, Date.now()))})`),
          String(each.id),
        ),
    );
    chooser.replaceChildren(new Option(titleOf(current), ''), ...options);
    remove.hidden = current.id === ORIGINAL.id;
    rename.hidden = remove.hidden;
    unsaved.hidden = isAllSaved(shell);
    link.hidden = true;
  }

  function openFile(name: string, content: string | Uint8Array): void {
    try {
      const isDosText = typeof content !== 'string' && decodeUnicode(content) === null;
      const source = readSource(content, isDosText ? shell.app.locale.codePage : undefined);
      open({ ...source, id: null, name: tidyName(name) });
      if (isDosText) events.tell(say('readInCodePage', source.codePage.number));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      events.refuse(error);
    }
  }

  const pick = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, 2 ** 20 + 1).arrayBuffer());
    update(() => openFile(file.name, bytes));
  };
  const save = (): void =>
    download(current.name.replace(/(\.bas)?$/i, '.BAS'), new Blob([writeSource(current)]));
  const link = labels.name(element('input', { id: 'link', readonly: '', class: 'keeps-keys' }), 'share');
  const unsaved = element(
    'p',
    { id: 'unsaved', role: 'alert' },
    labels.text('programUnsaved'),
    labels.button('downloadNow', save),
  );

  /** Safari lets only the click itself write, so the clipboard gets a promise of the link. */
  async function share(): Promise<void> {
    const address = packProgram(current).then(
      (packed) => `${location.href.split('#')[0]}#view=listing&program=${packed}`,
    );
    const blob = address.then((text) => new Blob([text], { type: 'text/plain' }));
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
      events.tell(say('copied'));
    } catch {
      link.value = await address;
      link.hidden = false;
      link.focus();
      link.select();
      events.tell(say('copyByHand'));
    }
  }

  const rename = labels.button('rename', () => {
    const name = tidyName(prompt(inWords(shell, say('askName')), current.name) ?? '');
    if (!name) return;
    current = saveDocument(shell, { ...current, name });
    show();
    events.renamed();
  });
  addEventListener('beforeunload', (event) => isAllSaved(shell) || event.preventDefault());
  const remove = labels.button('remove', () => {
    if (!confirm(inWords(shell, say('confirmRemove', titleOf(current))))) return;
    removeDocument(shell, current);
    open(ORIGINAL);
  });
  chooser.onfocus = show;
  chooser.onchange = () => open(listDocuments(shell).find(({ id }) => id === chooser.value) ?? current);
  const buttons = [
    labels.button('newProgram', () =>
      open({ id: null, name: UNTITLED, text: '', codePage: shell.app.locale.codePage }),
    ),
    labels.button('open', () => chooseFile(pick)),
    labels.button('download', save),
    labels.button('share', share),
    labels.button('resetListing', () => open(ORIGINAL)),
  ];

  return {
    parts: [chooser, ...buttons, rename, remove],
    notices: element('div', { id: 'notices' }, unsaved, link),
    document: () => current,
    edited(text, isAfresh) {
      const { id, codePage } = current;
      if (isAfresh) {
        replaced = current;
        current = { ...current, id: null, name: looksLikeSolit(text) ? ORIGINAL.name : UNTITLED };
      } else if (replaced?.text === text) {
        if (current.text === '') removeDocument(shell, current);
        current = replaced;
        replaced = undefined;
      }
      const fits = [...new Set(text.match(/[^\t-~]/g))].every(
        (character) => exactCode(codePage, character) >= 0,
      );
      current = saveDocument(shell, current, text, fits ? codePage : pageFor(text));
      unsaved.hidden = isAllSaved(shell);
      if (current.id === id) return;
      show();
      events.renamed();
    },
    openFile,
    async openShared(packed) {
      const shared = await unpackProgram(packed).catch((error: InputError) => error);
      update(() => (shared instanceof InputError ? events.refuse(shared) : open(shared)));
    },
    show,
  };
}
