// The top row of the editor: which program it holds, and where programs come from and go.
import { readSource, type Source, writeSource } from '../../../basic/source.ts';
import { decodeWindowsRussian, russianCodePage } from '../../../input/decode.ts';
import { InputError } from '../../../input/error.ts';
import { exactCode, pageFor } from '../../../pc/code-pages/all.ts';
import { CP866 } from '../../../pc/code-pages/cp866.ts';
import { inWords, reportingBadInput, type Shell } from '../../../shell/index.ts';
import { say } from '../../../words/phrase.ts';
import { download, element } from '../../page/dom.ts';
import { chooseFile } from '../../services/files.ts';
import type { Update } from '../../update.ts';
import type { Labels } from '../labels.ts';
import { packProgram, unpackProgram } from './sharing.ts';
import { type Document, listDocuments, ORIGINAL, removeDocument, saveDocument } from './shelf.ts';

export interface FileBar {
  readonly parts: HTMLElement[];
  document(): Document;
  edited(text: string): void;
  /** These two report bad input themselves. */
  openFile(name: string, content: string | Uint8Array): void;
  openShared(packed: string): Promise<void>;
  show(): void;
}

/** The page has no option for a code page, so it takes the one that the command line would suggest. */
function sourceOfFile(bytes: Uint8Array): Source {
  const likely = russianCodePage(bytes);
  if (likely === null) return readSource(bytes);
  return readSource(likely === 1251 ? decodeWindowsRussian(bytes) : bytes, CP866);
}

export function openFileBar(
  shell: Shell,
  update: Update,
  labels: Labels,
  onOpen: (document: Document) => void,
): FileBar {
  let [current]: Document[] = listDocuments(shell);
  const chooser = labels.name(element('select', { id: 'program' }), 'program');

  function titleOf({ id, name }: Document): string {
    if (id === null) return inWords(shell, say('shared', name));
    const isOursEdited = name === ORIGINAL.name && id !== ORIGINAL.id;
    return isOursEdited ? inWords(shell, say('edited', name)) : name;
  }

  function open(document: Document, isKept = true): void {
    current = isKept ? saveDocument(shell, document) : document;
    show();
    onOpen(current);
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
    remove.hidden = current.id === null || current.id === ORIGINAL.id;
  }

  function openFile(name: string, content: string | Uint8Array): void {
    reportingBadInput(shell, () => {
      const source = typeof content === 'string' ? readSource(content) : sourceOfFile(content);
      open({ ...source, id: null, name: name.toUpperCase().slice(0, 60) });
    });
  }

  const pick = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, 2 ** 20 + 1).arrayBuffer());
    update(() => openFile(file.name, bytes));
  };
  const save = (): void =>
    download(current.name.replace(/(\.bas)?$/i, '.BAS'), new Blob([writeSource(current)]));
  const share = async (): Promise<void> =>
    shell.host.copyLink(`view=listing&program=${await packProgram(current)}`);
  const remove = labels.button('remove', () => {
    if (!confirm(inWords(shell, say('confirmRemove', titleOf(current))))) return;
    removeDocument(shell, current);
    open(ORIGINAL);
  });
  chooser.onfocus = show;
  chooser.onchange = () => open(listDocuments(shell).find(({ id }) => id === chooser.value) ?? current);
  const buttons = [
    labels.button('open', () => chooseFile(pick)),
    labels.button('download', save),
    labels.button('share', share),
    labels.button('resetListing', () => open(ORIGINAL)),
  ];

  return {
    parts: [chooser, ...buttons, remove],
    document: () => current,
    edited(text) {
      const { id, codePage } = current;
      const fits = [...new Set(text.match(/[^\t-~]/g))].every(
        (character) => exactCode(codePage, character) >= 0,
      );
      current = saveDocument(shell, current, text, fits ? codePage : pageFor(text));
      if (current.id !== id) show();
    },
    openFile,
    async openShared(packed) {
      const shared = await unpackProgram(packed).catch((error: InputError) => error);
      update(() =>
        reportingBadInput(shell, () => {
          if (shared instanceof InputError) throw shared;
          open(shared, false);
        }),
      );
    },
    show,
  };
}
