// The programs that the browser keeps. Opening one never writes over another.
import { listing } from 'virtual:listing';
import type { Source } from '../../../basic/source.ts';
import { pageNumbered } from '../../../pc/code-pages/all.ts';
import { CP437 } from '../../../pc/code-pages/code-page.ts';
import { PROGRAMS, parseProgram, type SavedProgram } from '../../../session/storage/programs.ts';
import type { Shell } from '../../../shell/index.ts';

export interface Document extends Source {
  /** Null until it is saved. */
  readonly id: string | null;
  readonly name: string;
}

/** Its entry holds no text. It only says when our own listing was last chosen. */
const ORIGINAL_ID = 'original';
export const ORIGINAL: Document = { id: ORIGINAL_ID, name: 'SOLIT.BAS', text: listing, codePage: CP437 };

/** Ours and the saved ones, the latest first. */
export function listDocuments({ vault }: Shell): (Document & { touched: number })[] {
  const saved = (vault?.ids(PROGRAMS) ?? []).flatMap(
    (id) =>
      vault?.read(PROGRAMS, id, (data): SavedProgram & { id: string } => ({ ...parseProgram(data), id })) ??
      [],
  );
  const documents = saved
    .filter(({ id }) => id !== ORIGINAL_ID)
    .map((each) => ({
      ...each,
      codePage: pageNumbered(each.codePage) ?? CP437,
    }));
  return [
    { ...ORIGINAL, touched: saved.find(({ id }) => id === ORIGINAL_ID)?.touched ?? 0 },
    ...documents,
  ].sort((one, other) => other.touched - one.touched);
}

/** Saves a document with a new text, or only as the latest. If another tab has changed it, both versions stay. */
export function saveDocument(
  shell: Shell,
  document: Document,
  text = document.text,
  codePage = document.codePage,
): Document {
  const { vault, host } = shell;
  const documents = listDocuments(shell);
  const isOwn = documents.some(
    ({ id, text: stored }) => id === document.id && id !== ORIGINAL_ID && stored === document.text,
  );
  const twin = documents.find((each) => each.text === text && each.name === document.name);
  const id = isOwn && document.id ? document.id : (twin?.id ?? host.uniqueId());
  const touched = Math.max(host.now(), documents[0].touched + 1);
  vault?.write(PROGRAMS, id, {
    name: document.name,
    text: id === ORIGINAL_ID ? '' : text,
    codePage: codePage.number,
    touched,
  });
  return { ...document, id, text, codePage };
}

/** Ours needs no saving. */
export function isSaved({ vault }: Shell, { id }: Document): boolean {
  return id === ORIGINAL_ID || (id !== null && vault?.isStored(PROGRAMS, id) === true);
}

/** It tries again to store those that are not, since there may be room by now. */
export function isAllSaved(shell: Shell): boolean {
  const { vault } = shell;
  // This runs at each key, and the list reads every program.
  if (vault?.ids(PROGRAMS).every((id) => vault.isStored(PROGRAMS, id))) return true;
  const unsaved = listDocuments(shell).filter((document) => !isSaved(shell, document));
  for (const { id, name, text, codePage, touched } of unsaved) {
    if (id) vault?.write(PROGRAMS, id, { name, text, codePage: codePage.number, touched });
  }
  return unsaved.every((document) => isSaved(shell, document));
}

export function removeDocument({ vault }: Shell, { id }: Document): void {
  if (id && id !== ORIGINAL_ID) vault?.remove(PROGRAMS, id);
}
