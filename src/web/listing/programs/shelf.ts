// The stored programs as the view has them, with our own listing among them.
import { listing } from 'virtual:listing';
import type { Source } from '../../../basic/source.ts';
import { pageNumbered } from '../../../pc/code-pages/all.ts';
import { CP437 } from '../../../pc/code-pages/code-page.ts';
import {
  type Change,
  type Draft,
  listPrograms,
  loadProgram,
  PROGRAMS,
  saveProgram,
} from '../../../session/storage/programs.ts';
import { earlierVersions, type Version } from '../../../session/storage/versions.ts';
import type { Shell } from '../../../shell/index.ts';

export interface Document extends Source, Omit<Draft, 'codePage'> {}

/** Its entry holds no text. It only says when our own listing was last chosen. */
const ORIGINAL_ID = 'original';

export const ORIGINAL: Document = {
  id: ORIGINAL_ID,
  name: 'SOLIT.BAS',
  text: listing,
  codePage: CP437,
  isFromBytes: false,
};

function documentOf({ id, name, text, codePage, isFromBytes }: Draft): Document {
  return { id, name, text, isFromBytes, codePage: pageNumbered(codePage) ?? CP437 };
}

/** Ours and the saved ones, the latest first. */
export function listDocuments({ vault }: Shell): (Document & { touched: number })[] {
  const saved = (vault ? listPrograms(vault) : [])
    .filter(({ id }) => !id.startsWith(`${ORIGINAL_ID}.`))
    .map((each) => ({ ...(each.id === ORIGINAL_ID ? ORIGINAL : documentOf(each)), touched: each.touched }));
  return saved.some(({ id }) => id === ORIGINAL_ID) ? saved : [...saved, { ...ORIGINAL, touched: 0 }];
}

function chooseOriginal(shell: Shell): Document {
  const touched = Math.max(shell.host.now(), listDocuments(shell)[0].touched + 1);
  const entry = { ...ORIGINAL, text: '', codePage: CP437.number, touched, isKept: true, earlier: [] };
  shell.vault?.write({ ...PROGRAMS, isWork: false }, ORIGINAL_ID, entry);
  return ORIGINAL;
}

/** Ours is never changed. A change of it makes a copy. */
export function saveDocument(shell: Shell, document: Document, change: Change): Document {
  const { vault, host } = shell;
  const draft = { ...document, codePage: document.codePage.number };
  const wanted = { ...draft, ...change };
  const isOurs = wanted.name === ORIGINAL.name && wanted.text === listing && wanted.codePage === CP437.number;
  const isCopy = draft.id === ORIGINAL_ID;
  if (isOurs && (isCopy || draft.id === null)) return chooseOriginal(shell);
  return documentOf(
    vault ? saveProgram(vault, host, isCopy ? { ...draft, id: null } : draft, change) : wanted,
  );
}

/** Those that differ from its text, the latest first. */
export function versionsOf({ vault }: Shell, { id, text }: Document): Version[] {
  const program = vault && loadProgram(vault, id);
  return program ? earlierVersions(program).filter((version) => version.text !== text) : [];
}

/** Ours needs no saving. */
export function isSaved({ vault }: Shell, { id }: Pick<Document, 'id'>): boolean {
  return id === ORIGINAL_ID || (id !== null && vault?.isStored(PROGRAMS, id) === true);
}

export function unsavedDocuments(shell: Shell): Document[] {
  // This runs at each key, and the list reads every program.
  const isAllSaved = shell.vault?.ids(PROGRAMS).every((id) => isSaved(shell, { id }));
  return isAllSaved ? [] : listDocuments(shell).filter((document) => !isSaved(shell, document));
}

export function removeDocument({ vault }: Shell, { id }: Document): void {
  if (id && id !== ORIGINAL_ID) vault?.remove(PROGRAMS, id);
}

/** DOS allows a name eight characters. */
export function freeName(shell: Shell): string {
  const taken = new Set(listDocuments(shell).flatMap(({ name, text }) => (text === '' ? [] : name)));
  const nameOf = (number: number): string =>
    number === 1 ? 'UNTITLED.BAS' : `${'UNTITLED'.slice(0, -String(number).length)}${number}.BAS`;
  let number = 1;
  while (taken.has(nameOf(number))) number++;
  return nameOf(number);
}
